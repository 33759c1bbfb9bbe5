"""From tokens back to the text as it was written."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from lsa_core.analysis import Analysis
from lsa_core.stages.query import find_word
from lsa_core.support.arrays import IntArray
from lsa_core.tokenizing.filter import Reason
from lsa_core.tokenizing.stream import Kind, among

# In characters: the text on each side of the marked words, and of a document with none.
_MARGIN, _WIDE_MARGIN, _OPENING = 60, 100, 240
_MARKED_WITHIN_TOKENS = 40  # of the first marked word


class Passage(NamedTuple):
    """An extract of a document. `marks` are (start, end, which word) within `text`, in order."""

    document: int
    text: str
    marks: tuple[tuple[int, int, int], ...]
    offset: int = 0  # added to a place in `text`, it gives the place in the document
    # (word, which word): what else to mark in the whole document, though `text` may lack it.
    sought: tuple[tuple[str, int], ...] = ()

    @property
    def first_marked(self) -> int:
        """Where the first marked word starts in the document, or 0 if there is none."""
        return self.offset + self.marks[0][0] if self.marks else 0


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
        word_spans(analysis, positions),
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
    start, end = analysis.stages.tokens.stream.starts[document : document + 2]
    positions, written = searchable_words(analysis, start, end)
    places = positions[among(written, words)]
    sought = tuple((word, 0) for word in words)
    if not len(places):
        text = analysis.corpus.texts[document]
        return Passage(document, text[:_OPENING] + "…" * (len(text) > _OPENING), (), sought=sought)
    near = places[places < places[0] + _MARKED_WITHIN_TOKENS].tolist()
    found = passage(analysis, [(position, 0) for position in near], _WIDE_MARGIN)
    return found._replace(sought=sought)


def searchable_words(analysis: Analysis, start: int, end: int) -> tuple[IntArray, pa.Array]:
    """The positions and forms of the tokens from `start` to `end` that a search can match.

    Those are the words that pass the filter, and the ones that it drops for their digits.
    """
    verdicts = analysis.stages.words.verdicts
    reasons = verdicts.reasons[verdicts.ids[start:end]]
    positions = start + np.flatnonzero((reasons == Reason.KEPT) | (reasons == Reason.DIGITS))
    return positions, verdicts.forms.take(verdicts.ids[positions])


def passage(
    analysis: Analysis, marked: Sequence[tuple[int, int]], margin: int = _MARGIN
) -> Passage:
    """The text around (stream position, which word) pairs of one document, given in order."""
    stream = analysis.stages.tokens.stream
    positions, kinds = np.array(marked).T
    document = int(stream.pieces[stream.piece_of(marked[0][0]), 0])
    text, spans = analysis.corpus.texts[document], word_spans(analysis, positions)
    start, end = extent(text, spans[0][0], spans[-1][1], stream.japanese, margin)
    before, after = "…" * (start > 0), "…" * (end < len(text))
    offset = start - len(before)
    marks = tuple(
        (first - offset, last - offset, which)
        for (first, last), which in zip(spans, kinds.tolist(), strict=True)
    )
    return Passage(document, before + text[start:end] + after, marks, offset)


def sentence_around(analysis: Analysis, position: int) -> tuple[int, int]:
    """The stream positions at which the sentence of a token starts and ends."""
    stream = analysis.stages.tokens.stream
    starts = sentence_starts(analysis, int(stream.pieces[stream.piece_of(position), 0]))
    following = np.searchsorted(starts, position, side="right")
    return int(starts[following - 1]), int(starts[following])


def sentence_starts(analysis: Analysis, document: int) -> IntArray:
    """Stream positions, followed by the document's end."""
    stream = analysis.stages.tokens.stream
    start, end = stream.starts[document : document + 2]
    stops = np.flatnonzero(stream.kinds[stream.ids[start:end]] == Kind.SENTENCE_END)
    return np.concatenate([[start], start + stops + 1, [end]])


def extent(
    text: str, first: int, last: int, japanese: bool, margin: int = _MARGIN
) -> tuple[int, int]:
    """The start and end of `text[first:last]` with a margin on each side."""
    if japanese:
        margin //= 2  # a Japanese character says about as much as two letters
    start, end = max(first - margin, 0), min(last + margin, len(text))
    if not japanese:  # cut between words
        if start > 0:
            start = max(text.find(" ", start, first) + 1, start)
        if end < len(text):
            end = max(text.rfind(" ", last, end), last)
    return start, end


def word_spans(
    analysis: Analysis, positions: IntArray, remember: bool = True
) -> list[tuple[int, int]]:
    """Where tokens, given in order, stand in their documents. A joined word covers its whole run.

    A pass through the whole text should not `remember`, which would fill the cache.
    """
    tokens, verdicts = analysis.stages.tokens, analysis.stages.words.verdicts
    stream = tokens.stream
    locate: Callable[[int], Any] = (
        tokens.spans if remember else partial(stream.spans, analysis.corpus.texts)
    )
    spans_of_piece = lru_cache(maxsize=2)(locate)  # a run may reach into the next piece

    lasts, growing = positions.copy(), np.arange(len(positions))
    while len(growing := growing[lasts[growing] + 1 < len(verdicts.ids)]):
        growing = growing[verdicts.reasons[verdicts.ids[lasts[growing] + 1]] == Reason.JOINED]
        lasts[growing] += 1

    ends = np.column_stack([positions, lasts]).astype(stream.piece_starts.dtype)
    pieces = np.searchsorted(stream.piece_starts, ends, side="right") - 1
    within = ends - stream.piece_starts[pieces]
    return [
        (int(spans_of_piece(first_piece)[first][0]), int(spans_of_piece(last_piece)[last][1]))
        for first_piece, last_piece, first, last in np.hstack([pieces, within]).tolist()
    ]
