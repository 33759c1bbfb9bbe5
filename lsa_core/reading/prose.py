"""Running text to documents, by line, paragraph, sentence or file."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from lsa_core.reading.content import Content, Documents
from lsa_core.reading.markup import remove_publisher_markup
from lsa_core.reading.options import Options
from lsa_core.reading.paragraphs import runs_on, split_paragraphs
from lsa_core.reading.sentences import split_sentences
from lsa_core.support import limits, progress
from lsa_core.support.messages import Message

_FEWEST_SENTENCES = 5  # a lone paragraph with fewer stays whole


def prose_documents(content: Content, unit: str | None, *, alone: bool) -> Documents:
    """The documents of a text. One that is `alone` must make a corpus by itself."""
    lines, notes = remove_publisher_markup(content.lines)
    natural = content.unit or ("paragraph" if runs_on(lines) else "line")
    used = unit if unit in ("line", "paragraph") else natural
    blank = 0
    if used == "paragraph" and not content.unit:
        texts = _bounded(split_paragraphs(lines))
    else:
        if used == "line" and content.unit:
            lines = [line for paragraph in lines for line in paragraph.split("\n")]
        texts = [text for line in lines if (text := line.strip())]
        blank = len(lines) - len(texts) if used == "line" and content.counts_blanks else 0
    if unit is None and alone and len(texts) == 1:
        sentences = list(islice(split_sentences(texts[0]), _FEWEST_SENTENCES))
        unit = "sentence" if len(sentences) == _FEWEST_SENTENCES else None
    documents = Documents(texts, Options(unit=used), blank=blank, notes=tuple(notes))
    return change_unit(documents, unit)


def change_unit(documents: Documents, unit: str | None) -> Documents:
    """Cut documents into sentences, which keep their label and group, or join them into one."""
    if not documents.texts or unit not in ("sentence", "file"):
        return documents
    chosen = replace(documents.chosen, unit=unit)
    if unit == "file":
        texts = ["\n".join(documents.texts)]
        return replace(documents, texts=texts, labels=None, groups=None, chosen=chosen)
    origins: list[int] = []

    def sentences() -> Iterator[str]:
        for n, text in enumerate(documents.texts):
            for sentence in split_sentences(text):
                if len(origins) % 20_000 == 0:
                    progress.report(Message("Finding the sentences"), n / len(documents.texts))
                origins.append(n)
                yield sentence

    texts = _bounded(sentences())
    labels, groups = (
        values and [values[n] for n in origins] for values in (documents.labels, documents.groups)
    )
    return replace(documents, texts=texts, labels=labels, groups=groups, chosen=chosen)


def _bounded(texts: Iterable[str]) -> list[str]:
    kept = list(islice(texts, limits.max_documents() + 1))
    limits.check_document_count(len(kept))
    return kept
