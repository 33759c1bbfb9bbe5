"""Running text to documents, by line, paragraph, sentence or file."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, repeat

import numpy as np

from lsa_core.reading.content import Content, Documents
from lsa_core.reading.markup import remove_publisher_markup
from lsa_core.reading.options import Options
from lsa_core.reading.paragraphs import runs_on, split_paragraphs
from lsa_core.reading.sentences import split_sentences
from lsa_core.reading.units import bounded, change_unit
from lsa_core.support.packed_columns import Positions
from lsa_core.support.source_tables import TextCells, table_of_texts

_FEWEST_SENTENCES = 5  # a lone paragraph with fewer stays whole


def prose_documents(content: Content, unit: str | None, *, alone: bool) -> Documents:
    """The documents of a text. One that is `alone` must make a corpus by itself."""
    lines, kept, notes = remove_publisher_markup(content.lines)
    if content.kept_lines is not None:
        kept = np.array(content.kept_lines, np.int32)[kept]
    numbers = kept + content.first_number
    natural = content.unit or ("paragraph" if runs_on(lines) else "line")
    used = unit if unit in ("line", "paragraph") else natural
    joins_lines = used == "paragraph" and not content.unit
    if used == "line" and content.unit:  # a Word paragraph may hold line breaks
        numbers = np.repeat(numbers, [paragraph.count("\n") + 1 for paragraph in lines])
        lines = [line for paragraph in lines for line in paragraph.split("\n")]
    texts, starts = _paragraphs(lines) if joins_lines else _filled_lines(lines)
    blank = len(lines) - len(texts) if used == "line" and content.counts_blanks else 0
    if unit is None and alone and len(texts) == 1:
        sentences = list(islice(split_sentences(texts[0]), _FEWEST_SENTENCES))
        unit = "sentence" if len(sentences) == _FEWEST_SENTENCES else None

    table = table_of_texts(texts, numbers[starts])
    whole = Documents(texts, Options(unit=used), table, table.text.rows, blank=blank, notes=notes)
    documents = change_unit(whole, unit)
    if unit == "sentence" and joins_lines:
        # A sentence may start on any line of its paragraph, so each gets a row of its own.
        table = table_of_texts(documents.texts, numbers[_first_lines(documents.table.text, lines)])
        return replace(documents, table=table, positions=table.text.rows)
    return documents


def _filled_lines(lines: list[str]) -> tuple[list[str], Positions]:
    stripped = list(map(str.strip, lines))
    return list(filter(None, stripped)), np.flatnonzero(np.fromiter(stripped, bool, len(lines)))


def _paragraphs(lines: list[str]) -> tuple[list[str], Positions]:
    """The paragraphs, and the line on which each starts."""
    found = bounded(split_paragraphs(lines))
    return [text for _, text in found], np.array([start for start, _ in found], np.int32)


def _first_lines(sentences: TextCells, lines: list[str]) -> Positions:
    """The line on which each sentence starts.

    Joining lines adds nothing but spaces, so a count of the other characters is the same place
    in the lines as in the sentences.
    """
    within_paragraphs = [gap.removesuffix("\n") for gap in sentences.gaps or ()]
    steps = _sizes(sentences.documents) + _sizes(within_paragraphs)
    line_ends = np.cumsum(_sizes(list(map(str.strip, lines))))
    return np.searchsorted(line_ends, np.cumsum(steps) - steps, side="right")


def _sizes(texts: Sequence[str]) -> Positions:
    """The characters of each text, without its spaces."""
    spaces = np.fromiter(map(str.count, texts, repeat(" ")), np.int64, len(texts))
    return np.fromiter(map(len, texts), np.int64, len(texts)) - spaces
