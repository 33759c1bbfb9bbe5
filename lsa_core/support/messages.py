"""Text for people: marked for translation, and translated only when it is shown."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from string import Formatter
from types import MappingProxyType

# English template to translated template. Each visitor's thread sets its own.
catalogue: ContextVar[Mapping[str, str]] = ContextVar("catalogue", default=MappingProxyType({}))
reader_language: ContextVar[str] = ContextVar("reader_language", default="en")


class _Numbers(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return formatted(value, format_spec)


class Message:
    """An English `str.format` template and its values.

    Results are shared between visitors who read different languages, so whatever is stored
    holds a Message and never its translation.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, quote: Callable[[str], str] = str) -> str:
        """The translation. `quote` guards each string value, which may be a user's text."""

        def show(value: object) -> object:
            if isinstance(value, Message):
                return value.render(quote)
            return quote(value) if isinstance(value, str) else value

        template = catalogue.get().get(self.template, self.template)
        return _Numbers().format(template, **{k: show(value) for k, value in self.values.items()})

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.render()!r})"


def _(template: str, /, **values: object) -> str:
    """Translate now."""
    return Message(template, **values).render()


def thousands_separator() -> str:
    """The catalogue's, since to a Russian reader 1,234 is a fraction."""
    return _("1,000").strip("10")


def formatted(value: object, spec: str) -> str:
    """Python's `format`, with thousands set off in the reader's way."""
    text = format(value, spec)
    return text.replace(",", thousands_separator()) if "," in spec else text


def grouped(number: int) -> str:
    """A whole number with its thousands set off."""
    return formatted(number, ",")


class InputError(ValueError):
    """The text, file or setting cannot be used. The message names the cause and the remedy."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.message = Message(template, **values)

    def __str__(self) -> str:
        return str(self.message)
