"""The files of pymorphy3's Russian dictionary, in their format 2.4.

They are read directly. pymorphy3's own analyzer first builds every tag and loads its tables for
guessing, which takes longer than looking up the words of most texts.
"""

import json
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_CASES = {case: case for case in ("nomn", "gent", "datv", "accs", "ablt", "loct")}
_CASES |= {"gen2": "gent", "acc2": "accs", "loc2": "loct", "voct": "nomn"}  # second forms
_PREFIXES = ("", "по", "наи")
_MILLIONTHS = 1_000_000


class Form(NamedTuple):
    """One place in a table of inflections, with OpenCorpora's tags."""

    prefix: str
    suffix: str
    tag: str  # NOUN,inan,masc sing,nomn

    @property
    def part(self) -> str:
        """Of speech."""
        return self.tag.replace(" ", ",").partition(",")[0]

    @property
    def marks(self) -> set[str]:
        return set(self.tag.replace(" ", ",").split(","))

    @property
    def case(self) -> str | None:
        return next((_CASES[mark] for mark in self.marks & _CASES.keys()), None)


class RussianFiles:
    def __init__(self) -> None:
        import dawg
        import pymorphy3_dicts_ru

        folder = Path(pymorphy3_dicts_ru.get_path())
        # DAWG's own `load` hands a UTF-8 path to C++, and Windows reads it in the local code page,
        # so it finds nothing under C:\Users\Иван. Python opens any path.
        self._words = dawg.RecordDAWG(">HH").frombytes((folder / "words.dawg").read_bytes())
        shares = (folder / "p_t_given_w.intdawg").read_bytes()
        self._shares = dawg.IntCompletionDAWG().frombytes(shares)
        self._either_e = self._words.compile_replaces({"е": "ё"})
        self._tags = json.loads((folder / "gramtab-opencorpora-int.json").read_bytes())
        self._suffixes = json.loads((folder / "suffixes.json").read_bytes())
        self._paradigms = list(_paradigms(array("H", (folder / "paradigms.array").read_bytes())))

    def spellings(self, word: str) -> list[tuple[str, list[tuple[int, int]]]]:
        """The word with е or ё, and for each its paradigms and places in their tables."""
        return self._words.similar_items(word, self._either_e)

    def table(self, paradigm: int) -> list[Form]:
        """Every form of the words that inflect in this way."""
        numbers = self._paradigms[paradigm]
        size = len(numbers) // 3
        suffixes, tags, prefixes = numbers[:size], numbers[size : 2 * size], numbers[2 * size :]
        return [
            Form(_PREFIXES[prefix], self._suffixes[suffix], self._tags[tag])
            for prefix, suffix, tag in zip(prefixes, suffixes, tags, strict=True)
        ]

    def share(self, word: str, tag: str) -> float:
        """How often the word has this tag in OpenCorpora's texts, from 0 to 1."""
        return self._shares.get(f"{word}:{tag}", 0) / _MILLIONTHS


def _paradigms(numbers: "array[int]") -> Iterator["array[int]"]:
    """The file holds their count, and then each one after its length."""
    end = 1
    for _paradigm in range(numbers[0]):
        start, end = end + 1, end + 1 + numbers[end]
        yield numbers[start:end]
