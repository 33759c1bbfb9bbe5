"""Pick the columns that a person would: the text, its label and the group to compare by.

The choice rests on a sample: for each column name, its cells that are not blank.
"""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from lsa_core.reading import answers, cells
from lsa_core.support.limits import MAX_GROUPS
from lsa_core.support.naming import LONGEST_NAME, fold

Sample = Mapping[str, list[str]]

_EXACT_NAME_WEIGHT = 2  # puts `title` before `original_title`
_FILLED_SHARE = 0.5  # of the documents must have a value in a group column
_USUAL_GROUP_SIZE = 2  # documents, on average, unless the column is named like a category
# How much likelier a column is to be the text, by what its name says that it holds.
_NAME_WEIGHT: dict[str | None, float] = {
    "title": 4,
    "text": 4,
    "group": 0.3,
    "scale": 0.3,
    "record": 0.1,
}


class _GroupRank(NamedTuple):
    """How good a column is to group by. An earlier field outweighs all the later ones."""

    named_like_a_category: bool
    worded: bool
    not_an_opinion: bool  # people are compared by who they are sooner than by how far they agree
    not_named_like_a_record: bool
    evenness: float


@dataclass(frozen=True)
class Candidates:
    """All that choosing a label and a group needs, so that the sample need not be kept."""

    label: str
    filled: Mapping[str, int]  # for each column, its cells in the sample
    group_ranks: Mapping[str, _GroupRank]

    def pick_group(self, taken: tuple[str, ...]) -> str:
        """A column of a few recurring values: one named like a category, else the most even."""
        fewest = _FILLED_SHARE * max(self.filled.get(name, 0) for name in taken)
        free = [n for n in self.group_ranks if n not in taken and self.filled[n] >= fewest]
        return max(free, key=self.group_ranks.__getitem__, default="")


def find_candidates(sample: Sample, text_columns: tuple[str, ...]) -> Candidates:
    others = (name for name in sample if name not in text_columns)
    return Candidates(
        _pick_label(sample, text_columns),
        {name: len(values) for name, values in sample.items()},
        {name: rank for name in others if (rank := _group_rank(name, sample[name]))},
    )


def pick_text(sample: Sample) -> str | None:
    """The column with the richest wording, if any holds words."""
    scores = {name: _richness(name, values) for name, values in sample.items()}
    return max((name for name in scores if scores[name]), key=scores.__getitem__, default=None)


def _pick_label(sample: Sample, text_columns: tuple[str, ...]) -> str:
    """The title column, unless the text is nothing but titles."""
    titles = [name for name in sample if cells.kind_of_name(name) == "title" and sample[name]]
    titles.sort(key=lambda name: name not in text_columns)
    return titles[0] if titles and not set(text_columns) <= set(titles) else ""


def _group_rank(name: str, values: list[str]) -> _GroupRank | None:
    """None if the column cannot be the group."""
    groups = set(map(fold, set(values)))
    if not 2 <= len(groups) <= MAX_GROUPS or max(map(len, groups)) > LONGEST_NAME:
        return None
    counts = Counter(map(fold, values))
    kind = cells.kind_of_name(name)
    worded = not all(map(cells.is_code, counts))
    if kind == "group":
        recurring = len(counts) < len(values)
    else:
        recurring = _USUAL_GROUP_SIZE * len(counts) <= len(values)
    if not recurring or not (worded or kind in ("group", "scale")):
        return None
    evenness = 1 - max(counts.values()) / len(values)
    return _GroupRank(
        kind == "group", worded, not answers.is_scale(list(counts)), kind != "record", evenness
    )


def _richness(name: str, values: list[str]) -> float:
    """How much the column looks like free text.

    Counting distinct words keeps tick-box answers low, since they repeat a few phrases.
    Weighting by the words in a cell keeps people's names low, since they are varied but short.
    """
    distinct = set(values)
    worded = [value for value in distinct if not cells.is_code(value)]
    words = cells.words("\n".join(value[: cells.SCORED_LENGTH] for value in worded))
    if not words:
        return 0
    worded_share = len(worded) / len(distinct)
    variety = len(distinct) / len(values)
    weight = _NAME_WEIGHT.get(cells.kind_of_name(name), 1)
    weight *= _EXACT_NAME_WEIGHT if cells.names_text(name) else 1
    length_weight = math.sqrt(variety * len(words) / len(worded))
    return weight * worded_share**2 * len(set(words)) * length_weight
