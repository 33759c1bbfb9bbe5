"""What a language is called, in the language of whoever reads the name."""

from dataclasses import dataclass
from functools import cache

from babel import Locale

from lsa_core.support.messages import reader_language


@dataclass(frozen=True)
class LanguageName:
    """A value for a Message, which is translated only when it is shown."""

    code: str

    def __str__(self) -> str:
        return Locale(reader_language.get()).languages.get(self.code, self.code)


@cache
def language_codes() -> frozenset[str]:
    """ISO 639 codes: two letters or, for a language that has none, three."""
    return frozenset(code for code in map(str, Locale("en").languages) if len(code) <= 3)
