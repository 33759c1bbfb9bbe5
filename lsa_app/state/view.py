"""What a display control is, and the values that one visitor has given to the controls."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Lasts(Enum):
    THIS_TEXT = "until another text is opened"
    ALL_TEXTS = "for the whole visit"


class Travels(Enum):
    ALWAYS = "in every link and project file"
    ON_REQUEST = "in project files, but in links only on request, since it was typed"
    NEVER = "in no link and no project file"


@dataclass(frozen=True)
class Kind(Generic[T_co]):
    """The values that a control takes. Links and browsers can send anything, so each is checked."""

    accepts: Callable[[object], bool]


@dataclass(frozen=True, eq=False)
class Control(Generic[T_co]):
    name: str  # links hold it, so it never changes
    kind: Kind[T_co]
    default: T_co
    lasts: Lasts
    travels: Travels


class View:
    """A control that was never set, or was set to a value of the wrong kind, has its default."""

    def __init__(self, values: Iterable[tuple[Control[Any], object]] = ()) -> None:
        self._values: dict[Control[Any], object] = {}
        for control, value in values:
            self[control] = value

    def __getitem__(self, control: Control[T]) -> T:
        value: Any = self._values.get(control, control.default)
        return value

    def __setitem__(self, control: Control[Any], value: object) -> None:
        if control.kind.accepts(value):
            self._values[control] = value
        else:
            self.reset(control)

    def reset(self, *controls: Control[Any]) -> None:
        for control in controls:
            self._values.pop(control, None)

    def chosen(self) -> Mapping[Control[Any], object]:
        """The controls that were set, with their values."""
        return dict(self._values)

    def travelling(self) -> "View":
        """The controls that a project file holds."""
        return View(
            (c, value) for c, value in self._values.items() if c.travels is not Travels.NEVER
        )

    def for_another_text(self) -> "View":
        values = self._values.items()
        return View((c, value) for c, value in values if c.lasts is Lasts.ALL_TEXTS)
