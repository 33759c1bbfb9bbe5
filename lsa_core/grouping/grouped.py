"""Documents sorted into named groups."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from lsa_core.support.arrays import IntArray
from lsa_core.support.cell_values import matching, one_or_several
from lsa_core.support.messages import InputError, Message
from lsa_core.support.naming import listing

ColumnKind = Literal["categories", "scale", "numbers", "dates", "position"]
NO_GROUP = -1
_NAMES_A_SIDE = 6


@dataclass(frozen=True, eq=False)
class Grouping:
    names: tuple[str, ...]  # distinct, and none without documents
    of_document: IntArray  # a place in `names`, or NO_GROUP
    kind: ColumnKind
    notes: tuple[Message, ...] = ()  # what was left out, pooled or assumed
    has_rest: bool = False  # whether the last group pools the categories that found no room

    @property
    def ordered(self) -> bool:
        return self.kind != "categories"

    @property
    def missing(self) -> int:
        """How many documents are in no group."""
        return int(np.count_nonzero(self.of_document == NO_GROUP))

    @property
    def sizes(self) -> IntArray:
        grouped = self.of_document[self.of_document != NO_GROUP]
        return np.bincount(grouped, minlength=len(self.names))

    def documents(self, group: int) -> IntArray:
        return np.flatnonzero(self.of_document == group)

    def document_names(self) -> list[str]:
        """The name of each document's group, or "" where it has none."""
        return ["" if group == NO_GROUP else self.names[group] for group in self.of_document]

    def sides(self, first: object, second: object = None) -> "Grouping":
        """Two groups, each pooled from some of these by name. By default the second is the rest."""
        one = self._places(first)
        rest = [place for place in range(len(self.names)) if place not in one]
        other = rest if second is None else self._places(second)
        if not one or not other or set(one) & set(other):
            raise InputError("Give each side at least one value, and no value to both.")
        side_of = np.full(len(self.names) + 1, NO_GROUP)  # the last place maps NO_GROUP to itself
        side_of[one], side_of[other] = 0, 1
        pooled = replace(
            self,
            names=(self._pooled_name(one), self._pooled_name(other)),
            of_document=side_of[self.of_document],
            has_rest=False,
        )
        if neither := pooled.missing - self.missing:
            note = Message("Documents on neither side: {count:,}.", count=neither)
            return replace(pooled, notes=(*self.notes, note))
        return pooled

    def usual_sides(self) -> tuple[list[str], list[str]]:
        """The low end against the high end, without the middle; or the largest against the rest."""
        names = list(self.names)
        if self.ordered or not names:
            half = len(names) // 2
            return names[:half], names[len(names) - half :]
        largest = names.pop(int(self.sizes[: len(names) - self.has_rest].argmax()))
        return [largest], names

    def require_two(self) -> None:
        if len(self.names) < 2:
            raise InputError("Comparing needs two groups or more. Choose another group column.")

    def _places(self, values: object) -> list[int]:
        found: set[str] = set()
        for value in one_or_several(values):
            exact = {value} if isinstance(value, str) and value in self.names else None
            if not (names := exact or matching(self.names, [value])):
                raise InputError(
                    "There is no group {group}. Choose from: {choices}.",
                    group=str(value),
                    choices=listing(self.names),
                )
            found |= names
        return [place for place, name in enumerate(self.names) if name in found]

    def _pooled_name(self, places: Sequence[int]) -> str:
        names = [self.names[place] for place in places]
        is_run = self.ordered and places[-1] - places[0] == len(places) - 1
        if is_run and self.kind != "scale":
            return span_name(names[0].split("–")[0].strip(), names[-1].split("–")[-1].strip())
        return listing(names, _NAMES_A_SIDE)


def span_name(first: str, last: str) -> str:
    """`1–2`, with spaces where the ends hold dashes or spaces of their own."""
    if first == last:
        return first
    spaced = any(mark in first + last for mark in "- ")
    return f"{first} – {last}" if spaced else f"{first}–{last}"
