"""A text with its settings, and where the text came from."""

from dataclasses import dataclass, field, replace
from typing import Any

from lsa_app.samples import SAMPLES, sample_corpus
from lsa_core import Corpus, Settings
from lsa_core.reading import Options, Reading, read_files, read_text
from lsa_core.support.scheduling import turn

# Columns are chosen by name, so the choices are forgotten when the names may change.
_RENAME_COLUMNS = ("sheet", "header", "encoding")
_NAME_COLUMNS = ("text_columns", "label_column", "group_column")
_NEED_NO_READING = ("label_column", "group_column")


@dataclass(frozen=True)
class Source:
    """Where the corpus came from, kept so that it can be read again with other options."""

    sample: str = ""
    pasted: str = ""
    files: tuple[tuple[str, bytes], ...] = ()
    options: Options = field(default_factory=Options)
    reading: Reading | None = None

    def choose(self, option: str, value: object) -> "Source":
        """The same text with one reading option changed. `read` then applies it."""
        changes: dict[str, Any] = {option: value}
        if option in _RENAME_COLUMNS:
            changes |= dict.fromkeys(_NAME_COLUMNS)
        reading = self.reading if option in _NEED_NO_READING else None
        return replace(self, options=replace(self.options, **changes), reading=reading)

    def read(self) -> Reading:
        if self.reading:
            return self.reading.with_options(
                label_column=self.options.label_column, group_column=self.options.group_column
            )
        with turn(len(self.pasted) + sum(len(data) for _name, data in self.files)):
            if self.files:
                return read_files(self.files, self.options)
            return read_text(self.pasted, self.options)

    def is_same_text(self, other: "Source") -> bool:
        return (self.files, self.pasted) == (other.files, other.pasted)


@dataclass(frozen=True)
class Work:
    corpus: Corpus
    settings: Settings
    source: Source = field(default_factory=Source)


def sample_work(key: str) -> Work:
    return Work(sample_corpus(key), SAMPLES[key].settings, Source(sample=key))
