"""One spelling for characters that people regard as the same, and the way back to the original."""

import html
import re
import unicodedata
from collections.abc import Sequence
from html.entities import html5

import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.ruby import CLEAR_RUBY
from lsa_core.support.scripts import CYRILLIC
from lsa_core.tokenizing.elision import lower, replaced

# Soft hyphens, zero-width and direction marks, variation selectors.
_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef"
_CONTROL = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029"
# NFKC would glue these to a word as letters or digits: Java™, note², ½, ①.
_SYMBOLS = "\u2122\u2120\u00bc-\u00be\u2460-\u2473"
_MARKS = "\u0300-\u036f\u3099\u309a\uff9e\uff9f"
# Everything but the common characters that normalizing leaves alone; NFKC is slow on long text.
_UNUSUAL = re.compile(
    "[^\t\n -~£«°»–—‘’“”À-ıĴ-ľŁ-ňŊ-žΑ-ώЀ-џ\u3001-\u3011\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff]+"
)
_SWAPS = re.compile(f"([{_INVISIBLE}])|[{_CONTROL}{_SYMBOLS}]")
# A character as HTML writes it, perhaps escaped twice. Some exports lose the & of a few.
_ENTITY = re.compile(
    r"&(?:amp;){0,3}(?:[A-Za-z][A-Za-z0-9]{1,30}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});"
    # The first letter stands before the look-behind, so that a search can skip to it.
    r"|q(?<![A-Za-z]q)uot;|n(?<![A-Za-z]n)bsp;|h(?<![A-Za-z]h)ellip;"
)
# What NFKC leaves alone: typeset hyphens, and the radicals that PDFs put in place of kanji.
_LOOK_ALIKES = str.maketrans(
    "\u2010\u2011⺠⻑⻘⻄⻝⻤⻨⻩⻫⻭⻯⻲⻁⻆⻣⻗⻅⻉⻋⻓⻔⻙⻚⻛⻜⻢⻥⻦⻧⻪⻬⻮⻰",
    "--民長青西食鬼麦黄斉歯竜亀虎角骨雨见贝车长门韦页风飞马鱼鸟卤黾齐齿龙",
)
_CLUSTER = re.compile(f"{_ENTITY.pattern}|.[{_MARKS}\u1160-\u11ff]*", re.DOTALL)
_STARTS_WITH_MARK = re.compile(f"[{_MARKS}]")
_FOLDS = {"’": "'", "ё": "е", "ѐ": "е", "ѝ": "и"}


def normalize(text: str) -> str:
    """NFKC (ｶﾞ is ガ, Ａ is A, ﬁ is fi), without invisible and control characters.

    HTML entities become the characters that they stand for.
    """
    if ";" in text:
        text = _ENTITY.sub(_character_of, text)
    parts, done = [], 0
    for run in _UNUSUAL.finditer(text):
        start = run.start()
        if start > done and _STARTS_WITH_MARK.match(run[0]):
            start -= 1  # a mark combines with the letter before it
        unusual = _SWAPS.sub(lambda found: "" if found[1] else " ", text[start : run.end()])
        parts += [text[done:start], unicodedata.normalize("NFKC", unusual.translate(_LOOK_ALIKES))]
        done = run.end()
    return "".join([*parts, text[done:]])


def _character_of(entity: re.Match[str]) -> str:
    name = re.sub("^&(?:amp;)*(?=.)", "", entity[0])
    character = html.unescape(f"&{name}") if name[0] == "#" else html5.get(name, entity[0])
    return " " if character.isspace() else character  # a line break would end a chunk


def fold(words: pa.Array, language: str = "en") -> pa.Array:
    """Normalized words as they are compared: lower case, ё as е, no stress marks."""
    words = lower(words, language)
    beyond_ascii = pc.invert(pc.string_is_ascii(words))
    return pc.replace_with_mask(words, beyond_ascii, _one_spelling(words.filter(beyond_ascii)))


def _one_spelling(words: pa.Array) -> pa.Array:
    for stress in "\u0300\u0301":
        words = replaced(words, stress, f"([{CYRILLIC}])[\u0300\u0301]+", r"\1")
    for variant, plain in _FOLDS.items():
        words = replaced(words, variant, variant, plain)
    return words


def fold_typed(words: Sequence[str], language: str = "en") -> list[str]:
    """`fold` for words that a person typed."""
    normalized = pa.array([normalize(word).strip() for word in words], pa.string())
    return fold(normalized, language).to_pylist()


def locate(text: str, surfaces: Sequence[str], ruby: bool) -> list[tuple[int, int]]:
    """Where each token, a slice of the normalized text, starts and ends in the original text."""
    hidden = {i for m in CLEAR_RUBY.finditer(text) for i in range(*m.span())} if ruby else set()
    origins: list[tuple[int, int]] = []
    cleaned = normalize(text)
    if hidden or cleaned != text:
        clusters = [
            (normalize(cluster[0]), cluster.span())
            for cluster in _CLUSTER.finditer(text)
            if cluster.start() not in hidden
        ]
        cleaned = "".join(part for part, _span in clusters)
        origins = [span for part, span in clusters for _character in part]
    spans: list[tuple[int, int]] = []
    end = 0
    for surface in surfaces:
        start = cleaned.find(surface, end)
        if start < 0 or not surface:
            spans.append((spans[-1][1],) * 2 if spans else (0, 0))
            continue
        end = start + len(surface)
        spans.append((origins[start][0], origins[end - 1][1]) if origins else (start, end))
    return spans
