"""The built-in stop lists: function words only."""

from functools import cache
from importlib.resources import files


@cache
def built_in_stop_words() -> tuple[str, ...]:
    """The lists of all three languages. Their scripts differ, so one list serves mixed text."""
    lists = files(__package__) / "stop_lists"
    lines = (
        line
        for language in ("en", "ja", "ru")
        for line in (lists / f"{language}.txt").read_text("utf-8").splitlines()
        if not line.startswith("#")
    )
    return tuple(dict.fromkeys(word for line in lines for word in line.split()))
