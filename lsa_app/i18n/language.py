"""The language of the interface."""

from collections.abc import Mapping
from pathlib import Path

from lsa_app.paths import ASSETS
from lsa_core.support.messages import catalogue
from lsa_core.support.once import once

LANGUAGES = {"en": "English", "ja": "日本語", "ru": "Русский"}


def language_of(locale: str | None) -> str:
    """`ja-JP` and `ja_JP.UTF-8` give `ja`; a language without a catalogue gives `en`."""
    code = (locale or "")[:2].lower()
    return code if code in LANGUAGES else "en"


def speak(language: str) -> None:
    """Translate into `language` from here on, in this thread."""
    catalogue.set(_catalogue(language))


def catalogue_path(language: str) -> Path:
    return ASSETS / "translations" / f"{language}.po"


@once
def _catalogue(language: str) -> Mapping[str, str]:
    if language == "en":
        return {}
    from babel.messages.pofile import read_po

    with catalogue_path(language).open("rb") as file:
        return {str(m.id): str(m.string) for m in read_po(file) if m.id and m.string}
