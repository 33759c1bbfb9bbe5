"""The `words` tokenizer, for languages that put spaces between words."""

import re
from collections.abc import Sequence

from lsa_core.support.scripts import CYRILLIC
from lsa_core.tokenizing.numbering import Encoded, encode_spaced

_MARKS = "\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u064b-\u065f\u0900-\u0963"
_WORD = rf"[^\W_]+(?:[{_MARKS}]+[^\W_]*)*"
_TOKEN = re.compile(
    rf"""
      \n
    | (?:https?://|www\.)\S+
    | (?:[A-Za-z]\.){{2,}}(?!\w)             # U.S.
    | (?:Mrs?|Ms|Dr|St|Prof|vs)\.            # these end no sentence
    | [A-Za-z](?:\+\+|\#)(?!\w)              # C++, C#
    | \d+(?:[.,]\d+)+(?!\w)                  # 3.14
    | (?:[A-Za-z]-(?=[A-Za-z]{{2}}))?        # x-ray; other English hyphens divide words
      {_WORD}
      (?:(?:['’]|-(?<=[{CYRILLIC}]-)(?=[{CYRILLIC}])){_WORD})*   # don't, кто-то
    | [.!?]+
    | \S
    """,
    re.VERBOSE,
)


def split(texts: Sequence[str]) -> Encoded:
    return encode_spaced(texts, _TOKEN.findall)
