"""Cut documents into sentences, or join them into one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from lsa_core.reading.content import PROGRESS_STEP, Documents
from lsa_core.reading.sentences import split_sentences
from lsa_core.support import limits, progress
from lsa_core.support.messages import Message

T = TypeVar("T")


def change_unit(documents: Documents, unit: str | None) -> Documents:
    """A sentence points at the row that it is from, and a whole file at its first row of text."""
    if not documents.texts or unit not in ("sentence", "file"):
        return documents
    if unit == "file":
        texts, sources, gaps = ["\n".join(documents.texts)], [0], None
    else:
        texts, sources, gaps = _sentences(documents.texts)
    text = replace(documents.table.text, documents=texts, gaps=gaps)
    questions = documents.questions and [documents.questions[n] for n in sources]
    if unit == "file" and len(set(documents.questions or ())) > 1:
        questions = [""]
    return replace(
        documents,
        questions=questions,
        texts=texts,
        positions=documents.positions[sources],
        table=replace(documents.table, text=text, is_one_document=unit == "file"),
        chosen=replace(documents.chosen, unit=unit),
    )


def bounded(documents: Iterable[T]) -> list[T]:
    """As a list, refusing as soon as there are too many."""
    kept = list(islice(documents, limits.max_documents() + 1))
    limits.check_document_count(len(kept))
    return kept


def _sentences(texts: list[str]) -> tuple[list[str], list[int], list[str]]:
    """The sentences, the text that each is from, and the white space after each."""
    sources: list[int] = []
    gaps: list[str] = []

    def each() -> Iterator[str]:
        for n, text in enumerate(texts):
            end = 0
            for sentence in split_sentences(text):
                if len(sources) % PROGRESS_STEP == 0:
                    progress.report(Message("Finding the sentences"), n / len(texts))
                start = text.index(sentence, end)
                if end:
                    gaps.append(text[end:start])
                end = start + len(sentence)
                sources.append(n)
                yield sentence
            gaps.append("\n")

    return bounded(each()), sources, gaps
