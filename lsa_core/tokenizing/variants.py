"""Which Japanese spellings are surely one word. Where there is doubt, they stay apart."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from os.path import commonprefix

from lsa_core.support.scripts import KANJI

_KANJI = re.compile(f"[{KANJI}]")
_TO_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_SMALL_KANA = re.compile("[ャュョァィゥェォ]")
_OPTIONAL_MARKS = re.compile("(?<=[ァ-ヺー]{4})ー$|(?<=[a-z])-(?=[a-z])")  # エレベーター, wi-fi

# A short word in kana could be any of several words (あつい is 暑い, 熱い or 厚い), even if the
# text has only one of them in kanji. From so many syllables on, that is rare.
_TELLING_SYLLABLES, _TELLING_IN_AN_ADJECTIVE = 5, 4
# Both lists are model-written. Long readings that several words share all the same:
_SHARED_READINGS = (
    "あたたかい あたたかさ あたためる あたたまる やさしい あらわれる あらためる かえりみる"
)
# Short words that mean the same in each of these spellings:
_SAME_WORDS = (
    "良い よい いい, 分かる わかる 分る 判る 解る, 綺麗 きれい キレイ 奇麗, 子供 子ども こども, "
    "凄い すごい, 欲しい ほしい, 駄目 だめ ダメ, ゴミ ごみ, タバコ たばこ 煙草, 全て すべて, "
    "ご飯 ごはん 御飯, おしゃれ オシャレ お洒落, おすすめ オススメ お勧め お薦め お奨め, "
    "素敵 すてき ステキ, 酷い ひどい, 怪我 けが ケガ, 鍵 カギ, 綺麗さ きれいさ, "
    "無駄 むだ ムダ, 無理 むり ムリ, 土産 みやげ, 続く つづく, 違う ちがう, 眼鏡 めがね メガネ, "
    "挨拶 あいさつ, びっくり ビックリ, いろいろ 色々, たくさん 沢山, 友達 友だち ともだち, "
    "気づく 気付く, 手頃 手ごろ, ゴミ箱 ごみ箱"
)
_SETTLED = {word: group for group in _SAME_WORDS.split(", ") for word in group.split()}
_SHARED = set(_SHARED_READINGS.translate(_TO_KATAKANA).split())


def same_words(entries: Iterable[tuple[str, Mapping[str, str]]]) -> list[set[str]]:
    """Sets of spellings, no two of which overlap, from words with their dictionary entries."""
    sounds: dict[str, set[tuple[str, str, str]]] = defaultdict(set)
    plain: dict[str, set[str]] = defaultdict(set)
    for word, entry in entries:
        plain[_SETTLED.get(word) or _OPTIONAL_MARKS.sub("", word)].add(word)
        # Names that sound alike are different people, and a lone kanji has many readings.
        if entry["reading"] not in ("", "*") and entry["subtag"] != "固有名詞" and len(word) > 1:
            sounds[word].add((_base_reading(entry), entry["tag"], entry["conjugation"][:2]))
    found = [words for words in plain.values() if len(words) > 1]
    taken = set(_SETTLED).union(*found)
    alike = defaultdict(list)
    for word, ways in sounds.items():
        if len(ways) == 1 and word not in taken:  # 辛い is both からい and つらい
            alike[min(ways)].append(word)
    for (reading, tag, _conjugation), words in alike.items():
        if len(words) > 1:
            found += [
                group for group in _by_kanji(words, _is_telling(reading, tag)) if len(group) > 1
            ]
    return found


def _is_telling(reading: str, tag: str) -> bool:
    """Whether the sound alone says which word is meant."""
    enough = _TELLING_IN_AN_ADJECTIVE if tag == "形容詞" else _TELLING_SYLLABLES
    return len(_SMALL_KANA.sub("", reading)) >= enough and reading not in _SHARED


def _by_kanji(words: list[str], telling: bool) -> Iterator[set[str]]:
    """Words with one reading are one word if they differ only in how much is written in kana."""
    groups = defaultdict(set)
    for word in words:
        groups["".join(_KANJI.findall(word))].add(word)
    fullest = max(groups, key=len)
    has_rivals = any(not re.search(".*".join(kanji), fullest) for kanji in groups)
    if telling and not has_rivals:
        yield set(words)
    else:  # only the endings may differ: 泊る and 泊まる
        yield from (group for kanji, group in groups.items() if kanji)


def _base_reading(entry: Mapping[str, str]) -> str:
    """The dictionary reads the inflected form, so its ending is swapped for the base form's."""
    stem = len(commonprefix([entry["surface"], entry["base"]]))  # noqa: RUF071
    ending = len(entry["surface"]) - stem
    return entry["reading"][: -ending or None] + entry["base"][stem:].translate(_TO_KATAKANA)
