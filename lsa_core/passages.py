"""From tokens back to the text as it was written."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from lsa_core.analysis import Analysis
from lsa_core.stages.query import find_word
from lsa_core.support.arrays import IntArray
from lsa_core.tokenizing.filter import Reason, among


class Passage(NamedTuple):
    """An extract of a document. `marks` are (start, end, which word) within `text`, in order."""

    document: int
    text: str
    marks: tuple[tuple[int, int, int], ...]


class Token(NamedTuple):
    position: int  # among its document's tokens
    start: int
    end: int
    word: str  # the form it is counted as
    part_of_speech: str  # "" where unknown
    reason: Reason


def read_tokens(analysis: Analysis, document: int, first: int, count: int) -> list[Token]:
    """Up to `count` of a document's tokens from number `first`, kept or not."""
    stream, document = analysis.stream, analysis.check_document(document)
    start, end = stream.starts[document : document + 2]
    positions = np.arange(min(start + first, end), min(start + first + count, end))
    types = analysis.words.ids[positions]
    parts = [""] * len(types)
    if stream.japanese:
        parts = stream.types["part_of_speech"].take(stream.ids[positions]).to_pylist()
    columns = (
        (positions - start).tolist(),
        _spans(analysis, positions.tolist()),
        analysis.words.forms.take(types).to_pylist(),
        parts,
        reasons(analysis, types).tolist(),
    )
    return [
        Token(position, *span, word, part, Reason(reason))
        for position, span, word, part, reason in zip(*columns, strict=True)
        if reason != Reason.JOINED
    ]


def reasons(analysis: Analysis, types: IntArray) -> IntArray:
    """Why each type is in the vocabulary or not, its frequency included."""
    found = analysis.words.reasons[types]
    dropped = (found == Reason.KEPT) & (analysis.kept.of_type[types] < 0)
    counts = analysis.everything.counts[analysis.everything.of_type[types[dropped]]]
    found[dropped] = np.where(counts < analysis.setting("min_count"), Reason.RARE, Reason.CUT)
    return found


def occurrences(analysis: Analysis, word: str, first: int = 0, count: int = 10) -> list[Passage]:
    """A word in context: `count` of its occurrences, from number `first`."""
    kept = analysis.kept
    places = kept.positions[kept.tokens == find_word(analysis, word)][first : first + count]
    return [passage(analysis, [(position, 0)]) for position in places.tolist()]


def best_passage(analysis: Analysis, document: int, words: Sequence[str]) -> Passage:
    """A document around the first of `words`, with them marked; its start if it has none."""
    start, end = analysis.everything.starts[document : document + 2]
    here = analysis.everything.words.take(analysis.everything.tokens[start:end])
    places = analysis.everything.positions[start:end][among(here, words)]
    if not len(places):
        text = analysis.corpus.texts[document]
        return Passage(document, text[:240] + "…" * (len(text) > 240), ())
    near = places[places < places[0] + 40].tolist()
    return passage(analysis, [(position, 0) for position in near], margin=100)


def passage(analysis: Analysis, marked: Sequence[tuple[int, int]], margin: int = 60) -> Passage:
    """The text around (stream position, which word) pairs of one document, given in order."""
    stream = analysis.stream
    document = int(stream.pieces[stream.piece_of(marked[0][0]), 0])
    text, spans = analysis.corpus.texts[document], _spans(analysis, [p for p, _which in marked])
    margin //= 2 if stream.japanese else 1
    start, end = max(spans[0][0] - margin, 0), min(spans[-1][1] + margin, len(text))
    if not stream.japanese:  # whole words only
        start = start and max(text.find(" ", start, spans[0][0]) + 1, start)
        end = end if end == len(text) else max(text.rfind(" ", spans[-1][1], end), spans[-1][1])
    before, after = "…" * (start > 0), "…" * (end < len(text))
    shift = len(before) - start
    marks = (
        (a + shift, b + shift, which) for (a, b), (_p, which) in zip(spans, marked, strict=True)
    )
    return Passage(document, before + text[start:end] + after, tuple(marks))


def _spans(analysis: Analysis, positions: Iterable[int]) -> list[tuple[int, int]]:
    """Where tokens stand in their documents. A joined word covers its whole run."""
    stream, words = analysis.stream, analysis.words
    pieces: dict[int, list[tuple[int, int]]] = {}

    def span(position: int) -> tuple[int, int]:
        piece = stream.piece_of(position)
        if piece not in pieces:
            pieces[piece] = analysis.stage(
                "stream",
                ("spans", piece),
                lambda: stream.spans(analysis.corpus.texts, piece),
                quick=True,
            )
        return pieces[piece][position - stream.piece_starts[piece]]

    found = []
    for position in positions:
        last = position
        while last + 1 < len(words.ids) and words.reasons[words.ids[last + 1]] == Reason.JOINED:
            last += 1
        found.append((span(position)[0], span(last)[1]))
    return found
