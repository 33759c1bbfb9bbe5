"""The documents that everything else is computed from."""

import hashlib
from collections.abc import Iterable
from functools import cached_property

from lsa_core.support import limits
from lsa_core.support.cache import Shelf, shelf_for
from lsa_core.support.messages import InputError, Message


class Corpus:
    """Documents in order, each with an optional label and group ("" where it has none).

    `notes` say what reading did and left out, and `blank` counts the empty rows it skipped.
    """

    def __init__(
        self,
        texts: Iterable[str],
        *,
        labels: Iterable[str] | None = None,
        groups: Iterable[str] | None = None,
        name: str = "",
        group_name: str = "",
        blank: int = 0,
        notes: Iterable[Message] = (),
    ) -> None:
        self.texts = (texts,) if isinstance(texts, str) else _strings(texts)
        self.labels = None if labels is None else _strings(labels)
        self.groups = None if groups is None else _strings(groups)
        self.name = name
        self.group_name = group_name
        self.blank = blank
        self.notes = tuple(notes)
        if any(c is not None and len(c) != len(self.texts) for c in (self.labels, self.groups)):
            raise InputError("Give one label and one group for each document, or none.")
        limits.check_document_count(len(self.texts))
        self.digest, self.size = _fingerprint(self.texts)

    def __len__(self) -> int:
        return len(self.texts)

    def __repr__(self) -> str:
        return f"<Corpus {self.name!r}: {len(self):,} documents, {self.size:,} bytes>"

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "shelf"}

    @cached_property
    def shelf(self) -> Shelf:
        """Results for these texts. They are freed with the last corpus that holds the texts."""
        return shelf_for(self.digest, self.size)

    def excerpt(self, document: int, length: int = 120) -> str:
        """The document on one line, after its label, cut to about `length` characters."""
        text = self.texts[document]
        line = " ".join(text[:length].split()) + ("…" if len(text) > length else "")
        label = self.labels[document][:length] if self.labels else ""
        return f"{label}: {line}" if label and label != text[:length] else line


def _strings(values: Iterable[str]) -> tuple[str, ...]:
    strings = tuple(values)
    for number, value in enumerate(strings, 1):
        if not isinstance(value, str):
            raise InputError(
                "Item {number} is not text. Remove missing values, or convert them to strings.",
                number=number,
            )
    return strings


def _fingerprint(texts: tuple[str, ...]) -> tuple[str, int]:
    """A digest of the texts and their size in UTF-8, refusing as soon as it is over the limit."""
    digest, size = hashlib.sha256(), 0
    for start in range(0, len(texts), 1_000):
        batch = texts[start : start + 1_000]
        limits.check_text_size(size + sum(map(len, batch)))
        try:
            encoded = [text.encode() for text in batch]
        except UnicodeEncodeError:
            raise InputError("The text holds broken characters. Save it again as UTF-8.") from None
        size += sum(map(len, encoded))
        digest.update(b"\xff".join(encoded) + b"\xff")  # UTF-8 never contains this byte
    limits.check_text_size(size)
    return digest.hexdigest(), size
