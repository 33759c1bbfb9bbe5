"""The language of a text: by its script, then its function words, then the CLD3 model."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from lsa_core.support.scripts import CYRILLIC, KANJI
from lsa_core.tokenizing.chinese import converter
from lsa_core.tokenizing.spelling import normalize
from lsa_core.tokenizing.stop_words import own_stop_words

_WINDOWS, _SAMPLE_CHARACTERS = 200, 16_000
_NOT_PROSE = re.compile(r"(?:https?://|www\.)\S+|<[^<>]{1,200}>|@[\w.]+")

_LATIN = "A-Za-zÀ-ÖØ-öø-ɏə\u1e00-\u1eff"
_KANA = "ぁ-ゖァ-ヺ"
_HANGUL = "가-힣"
_WITHOUT_WORD_BREAKS = {
    "th": "\u0e01-\u0e4e",
    "lo": "\u0e81-\u0ecd",
    "bo": "\u0f40-\u0fbc",
    "my": "\u1000-\u103f",
    "km": "\u1780-\u17d3",
}
_OTHER_SCRIPTS = "\u0370-\u03ff\u0530-\u1cff\u1f00-\u1fff"  # Greek, Arabic, Indic and so on

# The Japanese and Chinese tokenizers also read spaced words, so a modest share decides.
_EAST_ASIAN_SHARE = 0.05
_KANA_SHARE = 0.1  # Japanese prose is over half kana; Chinese only quotes it
_CHINESE_GRAMMAR = re.compile(
    f"[很你這这們们嗎吗呢]|我[的是在不也]|[不也都就]是|[{KANJI}][了的][。,!?]"
)
_OLD_FORMS_IN_JAPANESE_NAMES = "澤邊邉齋齊國廣濱櫻條眞惠榮藏實德髙﨑嶋與壽萬會學藝龍瀧應鷗"
_RARE, _OLD_FORM, _FOREIGN = 1, 2, 3  # how much a character tells against a writing system
_CHINESE_LEAD = 2  # with less, the characters could as well be Japanese

_UKRAINIAN_LETTERS = "іїєґ"
_RUSSIAN_LETTERS = "ыэё"
_OTHER_CYRILLIC_LETTERS = "ўђјљњћџѓќѕәғқңөұүһҳҷӣӯ"
_PARTS_OF_NAMES = ("де", "ви", "би")  # Ukrainian function words, but also Ги де Мопассан
_TELLING_LETTER_SHARE = 0.005
_LETTERS_TO_TELL_BULGARIAN = 40  # it has no letter that Russian lacks

# Common in English and rare in every other language, unlike "a", "in", "is" or "of".
_ENGLISH_MARKERS = frozenset(
    {"the", "and", "with", "that", "this", "which", "from", "you", "they", "have", "were", "how"}
)
_ENGLISH_SHARE = 0.08
_NATIVE_SHARE = 0.1  # of words that are a language's function words or have an accent
_ACCENTED_NAMES = 6  # this many are more than a list in English holds by chance
_WORDS_TO_TRUST_THE_MODEL = 10
_STRAY_ENGLISH_SHARE = 0.02
_NEAR_TWINS = {"ms": "id", "bs": "hr", "no": "da"}  # the model wavers between these
_MODEL_BYTES = 4_000
_OLD_CODES = {"iw": "he", "fil": "tl"}


def detect_language(texts: Sequence[str]) -> str:
    """An ISO 639-1 code (three letters for the few languages without one). In doubt, `en`."""
    sample = _sample(texts)
    if sample.isascii():
        return _latin_language(sample)
    kana, kanji, hangul, cyrillic, latin, other = (
        _count(script, sample)
        for script in (_KANA, KANJI, _HANGUL, CYRILLIC, _LATIN, _OTHER_SCRIPTS)
    )
    if hangul > max(kana + kanji, (cyrillic + latin + other) / 3):  # a syllable is three letters
        return "ko"
    if kana + kanji and kana + kanji >= _EAST_ASIAN_SHARE * (cyrillic + latin + other):
        return "ja" if kana >= _KANA_SHARE * (kana + kanji) else _kanji_language(sample)
    if other > max(cyrillic, latin):
        return _unbroken_language(sample) or _ask_model(_words(_OTHER_SCRIPTS, sample))[0]
    return _cyrillic_language(sample) if cyrillic > latin else _latin_language(sample)


def lacks_word_breaks(texts: Sequence[str]) -> bool:
    """Whether it is mostly in a script that has no spaces and that we cannot divide."""
    return _unbroken_language(_sample(texts)) is not None


def _sample(texts: Sequence[str]) -> str:
    """Windows from all over the text, the same ones each time."""
    chance = random.Random(0)  # a fixed step could fall on one column of a table every time
    chosen = chance.sample(range(len(texts)), min(len(texts), _WINDOWS))
    width = _SAMPLE_CHARACTERS // _WINDOWS
    windows = []
    for text in (texts[number] for number in chosen):
        count = _WINDOWS // len(chosen)
        if len(text) <= count * width:
            windows.append(text)
            continue
        step = len(text) // count
        starts = (step * number + chance.randint(0, step - width) for number in range(count))
        windows += [text[start : start + width] for start in starts]
    chance.shuffle(windows)  # the model reads only the start
    return _NOT_PROSE.sub(" ", normalize("\n".join(windows)))


def _words(script: str, sample: str) -> list[str]:
    return re.findall(f"[{script}]+", sample)


def _count(script: str, sample: str) -> int:
    return sum(map(len, _words(script, sample)))


def _unbroken_language(sample: str) -> str | None:
    letters = sum(map(str.isalpha, sample))
    scripts = _WITHOUT_WORD_BREAKS.items()
    return next((code for code, script in scripts if _count(script, sample) > letters / 2), None)


def _kanji_language(sample: str) -> str:
    """Japanese or Chinese, by whose everyday characters these are."""
    japanese = _FOREIGN * len(_CHINESE_GRAMMAR.findall(sample))
    simplified = traditional = _FOREIGN * _count(_KANA + "々", sample)
    for character, count in Counter("".join(_words(KANJI, sample))).items():
        japanese += count * _strangeness_in_japanese(character)
        simplified += count * _strangeness(character, "gb2312", first_rare=b"\xd8\xa1")
        traditional += count * _strangeness(character, "big5", first_rare=b"\xc9\x40")
    return "zh" if japanese - min(simplified, traditional) >= _CHINESE_LEAD else "ja"


def _strangeness_in_japanese(character: str) -> int:
    """Titles like rare characters (檸檬), but only names keep the forms that Taiwan uses (經)."""
    if character in _OLD_FORMS_IN_JAPANESE_NAMES:
        return 0
    strangeness = _strangeness(character, "shift_jis", first_rare=b"\x98\x9f")
    if strangeness != _RARE:
        return strangeness
    return _OLD_FORM if converter("t2jp").convert(character) != character else 0


def _strangeness(character: str, encoding: str, first_rare: bytes) -> int:
    """Each national character set lists its everyday characters first, and then the rare ones."""
    code = character.encode(encoding, errors="ignore")
    if not code:
        return _FOREIGN
    return _RARE if code >= first_rare else 0


def _cyrillic_language(sample: str) -> str:
    words = _words(CYRILLIC, sample.lower())
    letters = "".join(words)
    ukrainian, russian, other = (
        _count(alphabet, letters) / len(letters)
        for alphabet in (_UKRAINIAN_LETTERS, _RUSSIAN_LETTERS, _OTHER_CYRILLIC_LETTERS)
    )
    if other >= _TELLING_LETTER_SHARE:
        return _ask_model(words)[0]
    if ukrainian > russian:
        return "uk" if ukrainian >= _TELLING_LETTER_SHARE else "ru"
    if russian >= _TELLING_LETTER_SHARE:
        return "ru"
    uncapitalized = [word for word in _words(CYRILLIC, sample) if word.islower()]  # not names
    if sum(map(len, uncapitalized)) >= _LETTERS_TO_TELL_BULGARIAN:
        language, sure = _ask_model(words)
        if sure and language == "bg":
            return language
    words = [word for word in words if word not in _PARTS_OF_NAMES]
    return "uk" if _own_words(words, "uk", "ru") > _own_words(words, "ru", "uk") else "ru"


def _latin_language(sample: str) -> str:
    written = _words(_LATIN, sample)
    words = [word.lower() for word in written]
    markers = sum(word in _ENGLISH_MARKERS for word in words)
    if markers >= _ENGLISH_SHARE * len(words):
        return "en"
    # The model names some language for any list of titles, names or jargon, so it needs support.
    language, sure = _ask_model(words)
    if language == "en":
        return language
    own = _function_words(language) - _function_words("en")
    native = [word for word in words if not word.isascii() or (len(word) > 1 and word in own)]
    english = _own_words(words, "en", language)
    ordinary = set(native) & (own | set(written))  # without capitalized names: García Márquez
    varied = len(ordinary) > 1 or len(set(native)) >= _ACCENTED_NAMES
    if varied and len(native) >= _NATIVE_SHARE * len(words) and len(native) > english:
        return language
    # Without accents or a stop list (Indonesian, Swahili): prose whose halves both say the same.
    half = len(words) // 2
    answers = [(language, sure), _ask_model(words[:half]), _ask_model(words[half:])]
    trusted = (
        any(sure for _code, sure in answers)
        and len(set(words)) >= _WORDS_TO_TRUST_THE_MODEL
        and sum(map(str.islower, written)) > half
        and markers <= _STRAY_ENGLISH_SHARE * len(words)
        and len({_NEAR_TWINS.get(code, code) for code, _sure in answers}) == 1
    )
    return language if trusted else "en"


def _own_words(words: list[str], language: str, rival: str) -> int:
    """How many are function words of `language` and not of `rival`. One letter proves nothing."""
    own = _function_words(language) - _function_words(rival)
    return sum(len(word) > 1 and word in own for word in words)


@cache
def _function_words(language: str) -> frozenset[str]:
    return frozenset(own_stop_words(language))


def _ask_model(words: list[str]) -> tuple[str, bool]:
    """CLD3's answer, and whether it is sure."""
    import gcld3

    answer = gcld3.NNetLanguageIdentifier(0, _MODEL_BYTES).FindLanguage(" ".join(words))
    code = answer.language.removesuffix("-Latn")
    if code != answer.language:
        return "en", False  # "Japanese in Latin letters" is most often a list of names
    return _OLD_CODES.get(code, code), answer.is_reliable
