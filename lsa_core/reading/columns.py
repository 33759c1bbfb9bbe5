"""Pick the columns that a person would: the text, its label and the group to compare by.

Each function takes a sample: for each column name, its cells that are not blank.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping

from lsa_core.reading import cells
from lsa_core.support.scripts import JAPANESE

MAX_GROUPS = 12

Sample = Mapping[str, list[str]]

# Two characters of Japanese stand in for a word.
_WORD = re.compile(rf"[{JAPANESE}]{{1,2}}|[^\W\d_{JAPANESE}]+")
_ADDRESS = re.compile(r"https?://\S+")
_NAME_WEIGHT: dict[str | None, float] = {
    "title": 4,
    "text": 4,
    "group": 0.3,
    "scale": 0.3,
    "record": 0.1,
}


def pick_text(sample: Sample) -> str | None:
    """The column with the richest wording, if any holds words."""
    scores = {name: _richness(name, values) for name, values in sample.items()}
    return max((name for name in scores if scores[name]), key=scores.__getitem__, default=None)


def pick_label(sample: Sample, text_columns: tuple[str, ...]) -> str:
    """The title column, when the text is something else."""
    titles = [name for name in sample if cells.kind_of_name(name) == "title" and sample[name]]
    return titles[0] if titles and not set(titles) & set(text_columns) else ""


def pick_group(sample: Sample, taken: tuple[str, ...]) -> str:
    """A column of a few recurring values: one named like a category, else the most even."""
    rows = max(len(sample[name]) for name in taken)
    ranks = {}
    for name, values in sample.items():
        counts = Counter(map(cells.fold, values))
        if name in taken or not 2 <= len(counts) <= MAX_GROUPS or 2 * len(values) < rows:
            continue
        kind = cells.kind_of_name(name)
        worded = not all(map(cells.is_code, counts))
        recurring = len(counts) < len(values) if kind == "group" else 2 * len(counts) <= len(values)
        if recurring and (worded or kind in ("group", "scale")) and max(map(len, counts)) <= 80:
            evenness = 1 - max(counts.values()) / len(values)
            ranks[name] = (kind == "group", worded, kind != "record", evenness)
    return max(ranks, key=ranks.__getitem__, default="")


def unify_spellings(groups: list[str]) -> list[str]:
    """`Arts`, `arts.` and `ａｒｔｓ` are one group, spelled the most frequent way."""
    usual: dict[str, str] = {}
    spelling = {
        value: usual.setdefault(cells.fold(value) if 1 < len(value) <= 80 else value, value)
        for value, _ in Counter(groups).most_common()
    }
    return [spelling[value] for value in groups]


def _richness(name: str, values: list[str]) -> float:
    """Distinct words, which tick boxes lack, weighted by cell length, which names lack."""
    distinct = set(values)
    worded = [value for value in distinct if not cells.is_code(value)]
    words = _WORD.findall(_ADDRESS.sub("", "\n".join(value[:500] for value in worded)).lower())
    if not words:
        return 0
    share = len(worded) / len(distinct)
    variety = len(distinct) / len(values)
    weight = _NAME_WEIGHT.get(cells.kind_of_name(name), 1)
    weight *= 2 if cells.names_text(name) else 1  # `title` before `original_title`
    return weight * share**2 * len(set(words)) * math.sqrt(variety * len(words) / len(worded))
