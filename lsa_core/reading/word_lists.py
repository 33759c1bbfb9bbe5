"""An uploaded list of words, such as a stop list."""

import re
from dataclasses import dataclass

from lsa_core.reading.decoding import decode, detect
from lsa_core.reading.formats import open_file
from lsa_core.reading.options import Options
from lsa_core.reading.signatures import recognise
from lsa_core.reading.unpacking import problem, refusal
from lsa_core.support import limits
from lsa_core.support.messages import InputError

_COMMENT = re.compile(r"(?<!\S)#.*")
_WORD = re.compile(r'[^\s,;、，；"]+')
_HEADING = re.compile(r"(?i)stop[ _-]?(?:words?|list)|ストップワード|стоп-слова")


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    encoding: str | None  # None for a file that is not plain text
    is_plausible: bool = True  # false if the encoding is only a guess


def read_word_list(name: str, data: bytes) -> tuple[str, ...]:
    """Distinct words in order: one a line, or separated by commas or spaces. # starts a comment."""
    found = open_word_list(name, data)
    if not found.is_plausible:  # there is no preview in which a wrong guess would show
        raise refusal([problem(name, InputError("Its encoding is unclear. Save it as UTF-8."))])
    return found.words


def open_word_list(name: str, data: bytes, encoding: str | None = None) -> WordList:
    """The words with their encoding, for a caller that shows them and lets the user choose."""
    try:
        limits.check_text_size(len(data))
        if recognise(data)[0] == "text":
            encoding, plausible = (encoding, True) if encoding else detect(data)
            return WordList(_words(decode(data, encoding)), encoding, plausible)
        content = open_file(name, data, Options(unit="line"))
        return WordList(_words(content.lines + [" ".join(row) for row in content.rows or ()]), None)
    except InputError as error:
        raise refusal([problem(name, error)]) from None


def _words(lines: list[str]) -> tuple[str, ...]:
    if lines and _HEADING.fullmatch(lines[0].strip(' ",;')):
        lines = lines[1:]
    words: dict[str, None] = {}
    for line in lines:
        for word in _WORD.finditer(_COMMENT.sub("", line)):
            words[word[0]] = None
            if len(words) > limits.MAX_STOP_WORDS:
                raise InputError(
                    "The list has more than {limit:,} words. Shorten it.",
                    limit=limits.MAX_STOP_WORDS,
                )
    if not words:
        raise InputError("No words were found. Put one word on each line.")
    return tuple(words)
