"""An uploaded list of words, such as a stop list."""

import re

from lsa_core.reading.decoding import decode, detect
from lsa_core.reading.formats import open_file, recognise
from lsa_core.reading.options import Options
from lsa_core.reading.unpacking import problem, refusal
from lsa_core.support import limits
from lsa_core.support.messages import InputError

_COMMENT = re.compile(r"(?<!\S)#.*")
_WORD = re.compile(r'[^\s,;、，；"]+')
_HEADING = re.compile(r"(?i)stop[ _-]?(?:words?|list)|ストップワード|стоп-слова")


def read_word_list(name: str, data: bytes) -> tuple[str, ...]:
    """Distinct words in order: one a line, or separated by commas or spaces. # starts a comment."""
    try:
        return _words(_lines(name, data))
    except InputError as error:
        raise refusal([problem(name, error)]) from None


def _lines(name: str, data: bytes) -> list[str]:
    limits.check_text_size(len(data))
    if recognise(data)[0] == "text":
        encoding, plausible = detect(data)
        if not plausible:  # a list has no preview in which a wrong guess would show
            raise InputError("Its encoding is unclear. Save it as UTF-8.")
        return decode(data, encoding)
    content = open_file(name, data, Options())
    return content.lines + [" ".join(row) for row in content.rows or ()]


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
