"""The grammar of Japanese compounds: which tokens belong to the token before them.

It looks only at a token and its neighbours, so a word is the same in any corpus and in a query.
"""

from enum import IntFlag, auto

import numpy as np
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray
from lsa_core.support.scripts import KANJI
from lsa_core.tokenizing import affixes
from lsa_core.tokenizing.stream import Kind, Stream, among, matches

# A known loanword of so many characters is a word in its own right: フロント, スタッフ.
_FULL_LOANWORD = 4
_LONGEST_STEM = 3
_PLAIN_NOUNS = ("一般", "サ変接続", "固有名詞", "形容動詞語幹", "ナイ形容詞語幹")


class Role(IntFlag):
    """What a token can be in a compound. It may have several roles."""

    NOUN = auto()
    TIME_NOUN = auto()  # 将来, 今日: often an adverb
    ONE_KANJI = auto()  # as a noun
    PREFIX = auto()
    POINTER = auto()  # 各, 全
    HONORIFIC = auto()
    NEEDS_HONORIFIC = auto()
    SUFFIX = auto()
    TAGGED_SUFFIX = auto()  # a suffix that the dictionary, too, takes for one
    NUMBER = auto()
    COUNTER = auto()
    KATAKANA = auto()
    SHORT_KATAKANA = auto()  # or unknown, or not a common noun
    LONG_VOWEL = auto()
    LATIN = auto()
    HYPHEN = auto()
    VERB_STEM = auto()  # 使い
    HELPER_STEM = auto()  # the れ of 思われ
    VERB_FORM = auto()  # any form of a main verb
    ACTION_NOUN = auto()  # one that takes する
    DO_STEM = auto()  # し
    EASE = auto()  # やすい, にくい
    MANNER = auto()  # 方, 放題
    ADJECTIVE_STEM = auto()  # 広
    DEGREE = auto()  # さ
    SEEMING = auto()  # そう, すぎる
    NEEDS_NAI = auto()  # 申し分
    NAI = auto()
    PLACE = auto()  # a name that ends as those of places do
    MIND = auto()  # 気
    PARTICLE = auto()  # に, が, を, の
    VERB_OF_MIND = auto()
    EXTREME = auto()  # 非常
    NI = auto()


def find_bonds(stream: Stream, apart: BoolArray) -> BoolArray:
    """For each token, whether it continues a word. Those that stand `apart` never do."""
    roles, ids = _roles(stream), stream.ids
    # Only neighbours that both have a role can bond. Particles are so common that they are
    # passed over at once, unless they follow 気 or 非常.
    active = ((roles & ~int(Role.PARTICLE | Role.NI)) != 0).take(ids)
    active[1:] |= ((roles & int(Role.MIND | Role.EXTREME)) != 0).take(ids[:-1])
    at = 1 + np.flatnonzero(active[:-1] & active[1:] & ~apart[1:])
    left, right = roles[ids[at - 1]], roles[ids[at]]
    before = np.where(apart[at - 1], 0, roles[ids[at - 2]])
    after = np.where(np.append(apart, True)[at + 1], 0, roles[ids.take(at + 1, mode="clip")])

    def has(tokens: IntArray, role: Role) -> BoolArray:
        return (tokens & int(role)) != 0

    def pair(first: Role, second: Role) -> BoolArray:
        return has(left, first) & has(right, second)

    counted = has(before, Role.NUMBER) & has(left, Role.COUNTER)
    rules = [
        pair(Role.PREFIX, Role.NOUN | Role.TIME_NOUN | Role.PREFIX | Role.SUFFIX),  # 不採用
        pair(Role.POINTER, Role.ONE_KANJI | Role.TAGGED_SUFFIX),  # 各階
        pair(Role.ONE_KANJI, Role.ONE_KANJI | Role.PLACE) & ~counted,  # 駅近, 首里城
        pair(Role.HONORIFIC, Role.NEEDS_HONORIFIC),  # お得
        pair(Role.NOUN | Role.SUFFIX | Role.KATAKANA, Role.SUFFIX) & ~counted,  # 観光客
        pair(Role.TIME_NOUN, Role.TAGGED_SUFFIX),  # 将来性
        pair(Role.NUMBER, Role.NUMBER | Role.COUNTER),  # 二十階
        counted & has(right, Role.COUNTER),  # 3日目
        pair(Role.SHORT_KATAKANA, Role.KATAKANA) & ~counted,  # コスパ
        pair(Role.KATAKANA, Role.SHORT_KATAKANA | Role.LONG_VOWEL) & ~counted,  # スマートフォン
        pair(Role.LATIN, Role.HYPHEN) & has(after, Role.LATIN),  # Wi-Fi
        has(before, Role.LATIN) & pair(Role.HYPHEN, Role.LATIN),
        pair(Role.VERB_STEM, Role.EASE | Role.MANNER),  # 使いやすい, 使い方
        pair(Role.ACTION_NOUN, Role.DO_STEM) & has(after, Role.EASE),  # 利用しやすい
        pair(Role.VERB_FORM, Role.HELPER_STEM) & has(after, Role.EASE),  # 思われやすい
        pair(Role.ADJECTIVE_STEM, Role.DEGREE) & ~has(after, Role.SEEMING),  # 広さ, not 良さそう
        pair(Role.NEEDS_NAI, Role.NAI),  # 申し分ない
        pair(Role.MIND, Role.PARTICLE) & has(after, Role.VERB_OF_MIND),  # 気になる
        has(before, Role.MIND) & pair(Role.PARTICLE, Role.VERB_OF_MIND),
        pair(Role.EXTREME, Role.NI),  # 非常に is "very", and no emergency
    ]
    bound = np.zeros(len(ids), bool)
    bound[at] = np.any(rules, axis=0)
    return bound


def _roles(stream: Stream) -> IntArray:
    """The roles of each type."""
    surface = stream.column("surface")
    lengths = pc.utf8_length(surface).to_numpy()
    last_letters = pc.utf8_slice_codeunits(surface, -1)

    def is_a(column: str, *values: str) -> BoolArray:
        return among(stream.column(column), values)

    def spelt(*values: str) -> BoolArray:
        return among(surface, values)

    def ends_in(letters: str) -> BoolArray:
        return among(last_letters, list(letters))

    word = stream.kinds == Kind.WORD
    nominal, verb = is_a("tag", "名詞") & word, is_a("tag", "動詞")
    adjective, prefix = is_a("tag", "形容詞"), is_a("tag", "接頭詞")
    number = is_a("subtag", "数") & (stream.kinds <= Kind.NUMBER)
    kanji, latin = matches(surface, f"^[{KANJI}]+$"), matches(surface, "^[A-Za-z]+$")
    katakana = matches(surface, "^[ァ-ヺ][ァ-ヺー]*$") & ~verb & ~adjective
    known = ~is_a("reading", "", "*")
    full_loanword = (lengths >= _FULL_LOANWORD) & known & nominal & ~is_a("subtag", "固有名詞")
    noun = (nominal & is_a("subtag", *_PLAIN_NOUNS)) | katakana | latin
    noun &= ~spelt(*affixes.ADVERBS)
    ending = nominal & is_a("subtag", "接尾")
    suffix = (ending & kanji & ~spelt(*affixes.LOOSE_SUFFIXES)) | spelt(*affixes.SUFFIXES)
    pointer, honorific = spelt(*affixes.POINTING_PREFIXES), spelt(*affixes.HONORIFIC_PREFIXES)
    stem = verb & is_a("inflection", "連用形")
    # Before 易い the dictionary takes many a verb for the noun that is spelt alike: 使い, 分かり.
    stem |= noun & (lengths <= _LONGEST_STEM) & ends_in("いきぎしちびみり")
    found = {
        Role.NOUN: noun,
        Role.TIME_NOUN: nominal & is_a("subtag", "副詞可能"),
        Role.ONE_KANJI: noun & kanji & (lengths == 1) & ~spelt(*affixes.LOOSE_SUFFIXES),
        Role.PREFIX: (prefix & (kanji | katakana) & ~pointer & ~honorific)
        | (spelt(*affixes.PREFIXES) & ~ending),
        Role.POINTER: prefix & pointer,
        Role.HONORIFIC: honorific,
        Role.NEEDS_HONORIFIC: spelt(*affixes.NEED_HONORIFIC),
        Role.SUFFIX: suffix & ~number,
        Role.TAGGED_SUFFIX: suffix & ending,
        Role.NUMBER: number,
        Role.COUNTER: (ending & ~matches(surface, "^[ぁ-ん]{2}")) | spelt(*affixes.COUNTERS),
        Role.KATAKANA: katakana,
        Role.SHORT_KATAKANA: katakana & ~full_loanword,
        Role.LONG_VOWEL: spelt("ー"),
        Role.LATIN: latin,
        Role.HYPHEN: spelt(*affixes.HYPHENS),
        Role.VERB_STEM: stem,
        Role.HELPER_STEM: stem & verb & ~is_a("subtag", "自立"),
        Role.VERB_FORM: verb & is_a("subtag", "自立"),
        Role.ACTION_NOUN: noun & (is_a("subtag", "サ変接続") | katakana),
        Role.DO_STEM: verb & spelt("し"),
        Role.EASE: adjective & is_a("base", *affixes.EASE),
        Role.MANNER: ending & spelt("方", "放題", "心地", "勝手"),
        Role.ADJECTIVE_STEM: adjective & ~is_a("base", "ない", "無い", *affixes.EASE),
        Role.DEGREE: ending & spelt("さ"),
        Role.SEEMING: is_a("base", "そう", "すぎる", "過ぎる", "げ"),
        # 問題 and 間違い are words without ない too.
        Role.NEEDS_NAI: (is_a("subtag", "ナイ形容詞語幹") | spelt("申し分", "仕方", "申し訳"))
        & ~spelt("問題", "間違い", "違い"),
        Role.NAI: is_a("base", "ない", "無い"),
        Role.PLACE: kanji & is_a("subtag", "固有名詞") & ends_in("城寺山川島橋"),
        Role.MIND: nominal & ~ending & spelt("気"),
        Role.PARTICLE: spelt("に", "が", "を", "の"),
        Role.VERB_OF_MIND: verb & is_a("base", *affixes.VERBS_OF_MIND),
        Role.EXTREME: spelt("非常"),
        Role.NI: spelt("に"),
    }
    roles = np.zeros(len(surface), np.int64)
    for role, holders in found.items():
        roles[holders] |= int(role)
    return roles
