"""What the user can choose about reading."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lsa_core.support.messages import InputError
from lsa_core.support.naming import listing

UNITS = ("line", "paragraph", "sentence", "file")
DUPLICATES = ("keep", "exact", "near")


@dataclass(frozen=True)
class Options:
    """None is automatic. A label or group column of "" means none.

    `text_columns` takes a name or names and always holds a tuple. Their cells are joined, unless
    `separate_columns` makes each a document. `duplicates` says which to drop.
    """

    text_columns: Sequence[str] | None = None
    label_column: str | None = None
    group_column: str | None = None
    unit: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    header: bool | None = None
    separate_columns: bool | None = None
    duplicates: str | None = None

    def __post_init__(self) -> None:
        given: object = self.text_columns
        if given is not None:
            names = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
            object.__setattr__(self, "text_columns", tuple(dict.fromkeys(map(str, names))) or None)
        for option in (self.label_column, self.group_column, self.encoding, self.sheet):
            if not isinstance(option, str | None):
                raise InputError(
                    "Give columns, sheets and encodings by name, not as {value}.",
                    value=repr(option),
                )
        if not isinstance(self.header, bool | None):
            raise InputError("The header option must be True, False or None.")
        if not isinstance(self.separate_columns, bool | None):
            raise InputError("The separate_columns option must be True, False or None.")
        if self.duplicates is not None and self.duplicates not in DUPLICATES:
            raise InputError(
                "The duplicates option cannot be {value}. Choose from: {choices}.",
                value=str(self.duplicates),
                choices=listing(DUPLICATES),
            )
        if self.unit is not None and self.unit not in UNITS:
            raise InputError(
                "There is no unit {unit}. Choose from: {choices}.",
                unit=str(self.unit),
                choices=listing(UNITS),
            )
