"""The built-in stop lists: function words only."""

from functools import cache
from importlib.resources import files

from lsa_core.tokenizing.choices import BY_SCRIPT, LANGUAGES, WITH_ENGLISH


@cache
def built_in_stop_words(language: str = "en") -> tuple[str, ...]:
    """A language's own list, with those of other scripts that its texts tend to mix in."""
    if language in BY_SCRIPT:
        codes: tuple[str, ...] = BY_SCRIPT
    else:
        codes = ("en", language) if language in WITH_ENGLISH else (language,)
    return tuple(dict.fromkeys(word for code in codes for word in own_stop_words(code)))


def own_stop_words(language: str) -> list[str]:
    """Empty for a language without a list."""
    if language not in LANGUAGES:
        return []
    lines = (files(__package__) / "stop_lists" / f"{language}.txt").read_text("utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]
