"""English base forms from lemminflect's dictionary."""

import csv
import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# Where the dictionary's first reading is not the one that a reader expects.
_BETTER_LEMMAS = {"programming": "programming", "programmed": "program", "computing": "computing"}


@cache
def base_forms(nouns_only: bool) -> dict[str, str]:
    """Inflected word to base form, the noun reading first. Other words stay as they are.

    The files are read directly: lemminflect's own look-up copies each entry, and importing it
    imports spaCy where that is installed.
    """
    spec = find_spec("lemminflect")
    assert spec and spec.origin
    with gzip.open(
        Path(spec.origin).parent / "resources" / "lemma_lu.csv.gz", "rt", encoding="utf-8"
    ) as file:
        rows = [row for row in csv.reader(file) if row[0].islower()]
    ranks = {"noun": 0} if nouns_only else {"noun": 0, "adj": 1, "verb": 2, "adv": 3}
    forms = {}
    for word, part, lemmas in sorted(rows, key=lambda row: -ranks.get(row[1], 0)):
        if part in ranks:
            first, *others = lemmas.lower().split("/")
            # Statistics and media are words in their own right; most plurals are not.
            stands_alone = word in others and (word.endswith("ics") or not word.endswith("s"))
            forms[word] = word if part == "noun" and stands_alone and not nouns_only else first
    forms |= {"leaves": "leaf", "axes": "axis"} | ({} if nouns_only else _BETTER_LEMMAS)
    return {word: form for word, form in forms.items() if word != form}
