"""Writing systems, as ranges of characters to put inside a regular expression's brackets."""

import re

HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a0-\u30ff\uff66-\uff9f"  # full width and half width
KANJI = "\u3400-\u9fff\uf900-\ufaff"
RARE_KANJI = "\U00020000-\U0003ffff"  # such as 𠮟, which the Japanese dictionary lacks
JAPANESE = f"{HIRAGANA}{KATAKANA}{KANJI}々"
CYRILLIC = "\u0400-\u04ff"

_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


def is_broken(text: str) -> bool:
    """Whether it holds half of a surrogate pair, which JSON can spell but UTF-8 cannot."""
    return _HALF_A_PAIR.search(text) is not None
