"""The kinds of value that display controls hold. All are plain data, as JSON gives it."""

from typing import Any, TypeVar

from lsa_app.state.view import Kind
from lsa_core.support.scripts import is_broken

T = TypeVar("T")
_LARGEST_NUMBER = 2**31  # widgets and array indices take no more


def one_of(options: tuple[T, ...]) -> Kind[T]:
    return Kind(lambda value: isinstance(value, str) and value in options)


def list_of(kind: Kind[T]) -> Kind[list[T]]:
    return Kind(lambda value: isinstance(value, list) and all(map(kind.accepts, value)))


def _is_number(value: Any) -> bool:
    return type(value) is int and abs(value) < _LARGEST_NUMBER


SWITCH: Kind[bool] = Kind(lambda value: isinstance(value, bool))
NUMBER: Kind[int] = Kind(_is_number)
TEXT: Kind[str] = Kind(lambda value: isinstance(value, str) and not is_broken(value))
NUMBERS = list_of(NUMBER)
WORDS = list_of(TEXT)
