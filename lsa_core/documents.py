"""One document to read whole: where it came from, and its text in parts of a bounded size."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lsa_core.analysis import Analysis
from lsa_core.corpus import Corpus
from lsa_core.passages import Passage, searchable_words, word_spans
from lsa_core.support.arrays import IntArray
from lsa_core.tokenizing.stream import among

PART_LENGTH = 20_000  # characters
_LONGEST_OVERRUN = 200  # characters by which a part may grow, so as to end between words
_BREAK = re.compile(r"[\s。！？]")


class Record(NamedTuple):
    """What the source says of a document. The label and the file are "" where there are none."""

    label: str
    file: str
    row: int
    columns: dict[str, str]  # those that are not empty


def record_of(corpus: Corpus, document: int) -> Record:
    alone = corpus.select([document])
    cells = {name: alone.column(name).iloc[0] for name in alone.column_names}
    return Record(
        label=alone.labels[0] if alone.labels else "",
        file=alone.files[0],
        row=alone.rows[0],
        columns={name: cell for name, cell in cells.items() if cell.strip()},
    )


def part_starts(text: str) -> list[int]:
    """The first character of each part. Most documents are one part: [0]."""
    starts = [0]
    while (cut := starts[-1] + PART_LENGTH) + _LONGEST_OVERRUN < len(text):
        gap = _BREAK.search(text, cut, cut + _LONGEST_OVERRUN)
        starts.append(gap.end() if gap else cut)
    return starts


def words_to_mark(analysis: Analysis, passage: Passage) -> list[tuple[str, int]]:
    """(word, which word) for the words that a passage marks or that were sought in it."""
    end = passage.offset + len(passage.text)
    positions, words = _words_around(analysis, passage.document, passage.offset, end)
    starts = (start - passage.offset for start, _end in word_spans(analysis, positions))
    word_at = dict(zip(starts, words.to_pylist(), strict=True))
    found = [(word_at[start], which) for start, _end, which in passage.marks if start in word_at]
    return list(dict.fromkeys([*found, *passage.sought]))


def read_part(
    analysis: Analysis, document: int, part: int, words: Sequence[tuple[str, int]]
) -> Passage:
    """One of a document's parts, with every use of the (word, which word) pairs marked."""
    text = analysis.corpus.texts[document]
    start, end = [*part_starts(text), len(text)][part : part + 2]
    positions, written = _words_around(analysis, document, start, end)
    marks: dict[tuple[int, int], int] = {}
    for word, which in words:
        for first, last in word_spans(analysis, positions[among(written, [word])]):
            if first < end and last > start:
                marks.setdefault((max(first, start) - start, min(last, end) - start), which)
    in_order = tuple((*span, which) for span, which in sorted(marks.items()))
    return Passage(document, text[start:end], in_order, start)


def _words_around(
    analysis: Analysis, document: int, start: int, end: int
) -> tuple[IntArray, pa.Array]:
    """The stream positions and the words of the pieces that hold these characters."""
    stream = analysis.stages.tokens.stream
    documents, firsts, ends = stream.pieces.T
    pieces = np.flatnonzero((documents == document) & (firsts < end) & (ends > start))
    bounds = stream.piece_starts[[pieces[0], pieces[-1] + 1]] if len(pieces) else (0, 0)
    return searchable_words(analysis, *bounds)
