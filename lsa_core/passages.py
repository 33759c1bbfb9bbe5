"""From tokens back to the text as it was written."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from lsa_core.analysis import Analysis
from lsa_core.stages.query import find_word
from lsa_core.tokenizing.filter import Reason
from lsa_core.tokenizing.stream import among

# In characters: the text on each side of the marked words, and of a document with none.
_MARGIN, _WIDE_MARGIN, _OPENING = 60, 100, 240
_MARKED_WITHIN_TOKENS = 40  # of the first marked word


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
    stream, document = analysis.stages.tokens.stream, analysis.check_document(document)
    start, end = stream.starts[document : document + 2]
    positions = np.arange(min(start + first, end), min(start + first + count, end))
    types = analysis.stages.words.verdicts.ids[positions]
    parts = [""] * len(types)
    if stream.japanese:
        parts = stream.types["part_of_speech"].take(stream.ids[positions]).to_pylist()
    columns = (
        (positions - start).tolist(),
        _spans(analysis, positions.tolist()),
        analysis.stages.words.verdicts.forms.take(types).to_pylist(),
        parts,
        analysis.stages.vocabulary.reasons(types).tolist(),
    )
    return [
        Token(position, *span, word, part, Reason(reason))
        for position, span, word, part, reason in zip(*columns, strict=True)
        if reason != Reason.JOINED
    ]


def occurrences(analysis: Analysis, word: str, first: int = 0, count: int = 10) -> list[Passage]:
    """A word in context: `count` of its occurrences, from number `first`."""
    kept = analysis.stages.vocabulary.sequence
    places = kept.positions[kept.tokens == find_word(analysis.stages.vocabulary, word)][
        first : first + count
    ]
    return [passage(analysis, [(position, 0)]) for position in places.tolist()]


def best_passage(analysis: Analysis, document: int, words: Sequence[str]) -> Passage:
    """A document around the first of `words`, with them marked; its start if it has none."""
    sequence = analysis.stages.words.sequence
    span = sequence.span(document)
    places = sequence.positions[span][among(sequence.words.take(sequence.tokens[span]), words)]
    if not len(places):
        text = analysis.corpus.texts[document]
        return Passage(document, text[:_OPENING] + "…" * (len(text) > _OPENING), ())
    near = places[places < places[0] + _MARKED_WITHIN_TOKENS].tolist()
    return passage(analysis, [(position, 0) for position in near], _WIDE_MARGIN)


def passage(
    analysis: Analysis, marked: Sequence[tuple[int, int]], margin: int = _MARGIN
) -> Passage:
    """The text around (stream position, which word) pairs of one document, given in order."""
    stream = analysis.stages.tokens.stream
    document = int(stream.pieces[stream.piece_of(marked[0][0]), 0])
    text, spans = analysis.corpus.texts[document], _spans(analysis, [p for p, _which in marked])
    first, last = spans[0][0], spans[-1][1]
    if stream.japanese:
        margin //= 2  # a Japanese character says about as much as two letters
    start, end = max(first - margin, 0), min(last + margin, len(text))
    if not stream.japanese:  # cut between words
        if start > 0:
            start = max(text.find(" ", start, first) + 1, start)
        if end < len(text):
            end = max(text.rfind(" ", last, end), last)
    before, after = "…" * (start > 0), "…" * (end < len(text))
    shift = len(before) - start
    marks = (
        (a + shift, b + shift, which) for (a, b), (_p, which) in zip(spans, marked, strict=True)
    )
    return Passage(document, before + text[start:end] + after, tuple(marks))


def _spans(analysis: Analysis, positions: Iterable[int]) -> list[tuple[int, int]]:
    """Where tokens stand in their documents. A joined word covers its whole run."""
    tokens, verdicts = analysis.stages.tokens, analysis.stages.words.verdicts
    stream, spans_of_piece = tokens.stream, cache(tokens.spans)

    def span(position: int) -> tuple[int, int]:
        piece = stream.piece_of(position)
        return spans_of_piece(piece)[position - stream.piece_starts[piece]]

    def is_joined(position: int) -> bool:
        inside = position < len(verdicts.ids)
        return inside and verdicts.reasons[verdicts.ids[position]] == Reason.JOINED

    found = []
    for position in positions:
        last = position
        while is_joined(last + 1):
            last += 1
        found.append((span(position)[0], span(last)[1]))
    return found
