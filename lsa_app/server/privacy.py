"""Keeps visitors' texts out of the server's log."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def private_errors() -> Iterator[None]:
    """Streamlit logs an exception, whose message might quote a text. Only its type goes on."""
    try:
        yield
    except Exception as error:
        raise RuntimeError(type(error).__name__).with_traceback(error.__traceback__) from None
