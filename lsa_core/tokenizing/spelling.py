"""One spelling for characters that people regard as the same, and the way back to the original."""

import re
import unicodedata
from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.ruby import CLEAR_RUBY
from lsa_core.support.scripts import CYRILLIC, JAPANESE
from lsa_core.tokenizing.choices import Language

# Soft hyphens, zero-width and direction marks, variation selectors.
_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef"
_CONTROL = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029"
# NFKC would glue these to a word as letters or digits: Java™, note², ½, ①.
_SYMBOLS = "\u2122\u2120\u00bc-\u00be\u2460-\u2473"
_MARKS = "\u0300-\u036f\u3099\u309a\uff9e\uff9f"
# Everything but the common characters that normalizing leaves alone; NFKC is slow on long text.
_UNUSUAL = re.compile(
    "[^\t\n -~\u00c0-\u0131\u0400-\u045f\u3001-\u3011\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff]+"
)
_SWAPS = re.compile(f"([{_INVISIBLE}])|[{_CONTROL}{_SYMBOLS}]")
_CLUSTER = re.compile(f".[{_MARKS}\u1160-\u11ff]*", re.DOTALL)
_STARTS_WITH_MARK = re.compile(f"[{_MARKS}]")
_FOLDS = {"’": "'", "ё": "е", "ѐ": "е", "ѝ": "и"}


def normalize(text: str) -> str:
    """NFKC (ｶﾞ is ガ, Ａ is A, ﬁ is fi), without invisible and control characters."""
    parts, done = [], 0
    for run in _UNUSUAL.finditer(text):
        start = run.start()
        if start > done and _STARTS_WITH_MARK.match(run[0]):
            start -= 1  # a mark combines with the letter before it
        unusual = _SWAPS.sub(lambda found: "" if found[1] else " ", text[start : run.end()])
        parts += [text[done:start], unicodedata.normalize("NFKC", unusual)]
        done = run.end()
    return "".join([*parts, text[done:]])


def fold(words: pa.Array) -> pa.Array:
    """Normalized words as they are compared: lower case, ё as е, no stress marks."""
    words = pc.utf8_lower(words)
    unusual = pc.invert(pc.string_is_ascii(words))
    folded = pc.replace_substring_regex(
        words.filter(unusual), f"([{CYRILLIC}])[\u0300\u0301]+", r"\1"
    )
    for variant, plain in _FOLDS.items():
        folded = pc.replace_substring(folded, variant, plain)
    return pc.replace_with_mask(words, unusual, folded)


def fold_typed(words: Sequence[str]) -> list[str]:
    """`fold` for words that a person typed."""
    return fold(pa.array([normalize(word).strip() for word in words], pa.string())).to_pylist()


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


def detect_language(texts: Sequence[str]) -> Language:
    """`ja`, `ru` or `en`, by the scripts in an even sample of the text."""
    documents = texts[:: 1 + len(texts) // 1_000]
    share = 50_000 // max(len(documents), 1)
    sample = "".join(text[:: 1 + len(text) // share] for text in documents)
    japanese, russian, latin = (
        sum(map(len, re.findall(f"[{script}]+", sample)))
        for script in (JAPANESE, CYRILLIC, "A-Za-z")
    )
    # The Japanese tokenizers also read spaced words, so a modest share of Japanese decides.
    if japanese and japanese >= 0.05 * (russian + latin):
        return "ja"
    return "ru" if russian > latin else "en"
