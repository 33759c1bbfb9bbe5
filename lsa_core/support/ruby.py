"""Ruby and editors' notes as Aozora Bunko writes them: 猫《ねこ》, ［＃「鳴く」に傍点］.

Both the readers and the Japanese tokenizers remove them. Every pattern runs in linear time.
"""

import re

from lsa_core.support.scripts import KANJI, RARE_KANJI

_KANJI = f"{KANJI}{RARE_KANJI}々〆〇ヶ"  # with the signs that stand for one
_KANA = "ぁ-ゖゝゞァ-ヺー-ヾ・／″＼"
_NOTE = "※?［＃(?:[^［］\n]|［[^［］\n]*+］)*+］"  # a note may quote another note
_BASE = "[^｜《》\n]"
_LONGEST_BASE = 24
# A look-behind has a fixed width, so each length of base gets its own.
_AFTER_BAR = "|".join(f"(?<=｜{_BASE}{{{n}}}《)" for n in range(1, _LONGEST_BASE + 1))

# Safe on any text. Ruby is kana in 《》, either after a base that ｜ opens, or straight after
# kanji and with some hiragana: 歌劇《カルメン》 is a title.
CLEAR_RUBY = re.compile(
    f"(?=[※［｜《])(?:{_NOTE}"
    f"|｜(?={_BASE}{{1,{_LONGEST_BASE}}}+《[{_KANA}]++》)"
    f"|《(?:{_AFTER_BAR}|(?<=[{_KANJI}］]《)(?=[ァ-ヺー]*+[ぁ-ゖ]))[{_KANA}]++》)"
)
# In a file from Aozora Bunko these signs mean nothing else.
_ANY_RUBY = re.compile(f"{_NOTE}|｜|《[^《》\n]*+》")


def remove_clear_ruby(text: str) -> str:
    return CLEAR_RUBY.sub("", text) if "《" in text or "［＃" in text else text


def remove_all_ruby(text: str) -> str:
    return _ANY_RUBY.sub("", text)
