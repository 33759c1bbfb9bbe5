"""Find the runs of tokens that spell a phrase."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray
from lsa_core.tokenizing.stream import Stream


class Join(NamedTuple):
    """The runs of `length` tokens from each of `starts` are one word, `label`."""

    label: str
    starts: IntArray
    length: int


def find_phrases(stream: Stream, forms: pa.Array, phrases: Mapping[str, str]) -> Iterator[Join]:
    """`phrases` maps spellings to labels. The longest come first.

    Letters are compared, however the tokenizer divided them. Each token may match as written or
    in its base form, so `neural network` finds `neural networks`. A space also matches a hyphen.
    """
    pieces = {p[a:b] for p in phrases for b in range(len(p) + 1) for a in range(b)} | {"-"}
    numbers = {piece: number for number, piece in enumerate(pieces)}
    # For each type, the number of the piece of a phrase that it spells, or -1.
    spellings = [
        pc.index_in(column, pa.array(numbers, pa.string())).fill_null(-1).to_numpy()
        for column in (stream.column("key"), forms)
    ]
    possible = np.flatnonzero(((spellings[0] >= 0) | (spellings[1] >= 0))[stream.ids])
    indexes = []
    for spelling in spellings:
        spelt = spelling[stream.ids[possible]]
        order = np.argsort(spelt, kind="stable")
        indexes.append((spelt[order], possible[order]))

    def everywhere(piece: str) -> IntArray:
        edges = [numbers[piece], numbers[piece] + 1]
        return np.union1d(*(at[slice(*np.searchsorted(by, edges))] for by, at in indexes))

    def spells(tokens: IntArray, piece: str) -> BoolArray:
        types = stream.ids.take(tokens, mode="clip")
        found = (spellings[0][types] == numbers[piece]) | (spellings[1][types] == numbers[piece])
        return found & (tokens < len(stream.ids))

    present = set(np.concatenate(spellings).tolist())
    for phrase in sorted(phrases, key=len, reverse=True):
        # matched[letters][tokens]: where so many tokens spell so many letters of the phrase
        matched: list[dict[int, IntArray]] = [{} for _letter in range(len(phrase) + 1)]
        for done in range(len(phrase)):
            ends = range(done + 1, len(phrase) + 1)
            steps = [
                (end, phrase[done:end]) for end in ends if numbers[phrase[done:end]] in present
            ]
            if done == 0:
                for end, piece in steps:
                    matched[end][1] = everywhere(piece)
            for length, starts in matched[done].items():
                if phrase[done] == " ":
                    _add(matched[done + 1], length, starts)
                for end, piece in [(done + 1, "-")] if phrase[done] == " " else steps:
                    _add(matched[end], length + 1, starts[spells(starts + length, piece)])
        for length, starts in matched[-1].items():
            yield Join(phrases[phrase], starts, length)


def _add(runs: dict[int, IntArray], length: int, starts: IntArray) -> None:
    if len(starts):
        runs[length] = np.union1d(runs[length], starts) if length in runs else starts
