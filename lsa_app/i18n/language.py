"""The language of the interface."""

import ctypes
import locale
import os
import plistlib
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lsa_app.paths import ASSETS
from lsa_core.support.messages import catalogue, reader_language
from lsa_core.support.once import once

LANGUAGES = {"en": "English", "ja": "日本語", "ru": "Русский"}


def language_of(name: str | None) -> str:
    """`ja-JP` and `ja_JP.UTF-8` give `ja`; a language without a catalogue gives `en`."""
    code = (name or "")[:2].lower()
    return code if code in LANGUAGES else "en"


def system_language() -> str:
    """The language of the locale variables or, without them, of the Windows or macOS desktop."""
    variables = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return language_of(next(variables, None) or _desktop_locale())


def _desktop_locale() -> str | None:
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    if sys.platform == "darwin":
        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        with suppress(OSError, ValueError, LookupError):
            return plistlib.loads(preferences.read_bytes())["AppleLanguages"][0]
    return None


def speak(language: str) -> None:
    """Translate into `language` from here on, in this thread."""
    catalogue.set(_catalogue(language))
    reader_language.set(language)


def catalogue_path(language: str) -> Path:
    return ASSETS / "translations" / f"{language}.po"


@once
def _catalogue(language: str) -> Mapping[str, str]:
    if language == "en":
        return {}
    from babel.messages.pofile import read_po

    with catalogue_path(language).open("rb") as file:
        return {str(m.id): str(m.string) for m in read_po(file) if m.id and m.string}
