"""Every token of a corpus, punctuation included, as integers that lead back to the text."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray, offsets
from lsa_core.support.progress import report
from lsa_core.support.scripts import KANJI
from lsa_core.tokenizing import chinese, ipadic, janome, mecab, spaced, treebank
from lsa_core.tokenizing.choices import JAPANESE_TOKENIZERS, Tokenizer
from lsa_core.tokenizing.non_words import find_non_words
from lsa_core.tokenizing.numbering import SPLITTING, Encoded
from lsa_core.tokenizing.spelling import fold, locate, normalize

# Long documents are tokenized in pieces, so a token's place is found without reading them whole.
# Janome would otherwise cut at 1,024 characters, even inside a word.
_JAPANESE_PIECE, _SPACED_PIECE = 500, 4_000
_PIECES_A_REPORT = 64  # of progress
_JAPANESE_CUTS = (
    re.compile(r".*[。！？\n]", re.DOTALL),
    re.compile(r".*[、，」\s]", re.DOTALL),
    re.compile(f".*[はがをにのとでへも](?=[ァ-ヶ{KANJI}])", re.DOTALL),
    re.compile(f".*[ぁ-ん](?=[ァ-ヶ{KANJI}])", re.DOTALL),
)
_SPACED_CUTS = (re.compile(r".*\s", re.DOTALL), re.compile(r".*[^\w'’]", re.DOTALL))


# NFKC turns these radicals into the Chinese forms 戶 and 黑.
_JAPANESE_RADICALS = str.maketrans("⼾⿊", "戸黒")


class Kind(IntEnum):
    """Words and numbers come first, and punctuation last."""

    WORD = 0
    NUMBER = 1
    ADDRESS = 2
    MARKUP = 3
    NO_ANSWER = 4
    PUNCTUATION = 5
    SENTENCE_END = 6


_NON_WORD_KINDS = {"address": Kind.ADDRESS, "markup": Kind.MARKUP, "no_answer": Kind.NO_ANSWER}


@dataclass(frozen=True)
class Stream:
    """`ids` holds each token's type. A type is a distinct spelling with its dictionary entry."""

    ids: IntArray
    types: pa.Table  # surface, key (folded) and, for Japanese, the columns of ipadic.features
    kinds: IntArray  # for each type
    starts: IntArray  # the first token of each document, then the number of tokens
    piece_starts: IntArray  # the same for each piece
    pieces: IntArray  # shape (pieces, 3): document, first character, end character

    @property
    def japanese(self) -> bool:
        return "base" in self.types.column_names

    def column(self, name: str) -> pa.Array:
        return self.types[name].combine_chunks()

    def piece_of(self, token: int) -> int:
        return int(np.searchsorted(self.piece_starts, token, side="right")) - 1

    def spans(self, texts: Sequence[str], piece: int) -> list[tuple[int, int]]:
        """For each token of a piece, where it starts and ends in its document."""
        document, start, end = self.pieces[piece].tolist()
        ids = self.ids[self.piece_starts[piece] : self.piece_starts[piece + 1]]
        if len(ids) == 1 and self.kinds[ids[0]] in _NON_WORD_KINDS.values():
            return [(start, end)]
        surfaces = self.types["surface"].take(ids).to_pylist()
        text = _prepared(texts[document][start:end], self.japanese)
        found = locate(text, surfaces, ruby=self.japanese)
        return [(start + first, start + last) for first, last in found]


def tokenize(texts: Sequence[str], tokenizer: Tokenizer, language: str = "en") -> Stream:
    japanese = tokenizer in JAPANESE_TOKENIZERS
    unspaced = japanese or tokenizer == "jieba"
    found = array("i")

    def language_texts() -> Iterator[str]:
        """Lazily, so that other threads split one batch of pieces while the next is being cut."""
        for number, piece in enumerate(_pieces(texts, unspaced), 1):
            found.extend(piece)
            document, start, end, kind = piece
            if number % _PIECES_A_REPORT == 0:
                report(SPLITTING, (document + start / (len(texts[document]) or 1)) / len(texts))
            if kind == Kind.WORD:
                yield _prepared(texts[document][start:end], japanese)

    encoded = _split(language_texts(), tokenizer, language)
    table = np.array(found, np.int32).reshape(-1, 4)
    pieces, piece_kinds = table[:, :3], table[:, 3]
    is_language = piece_kinds == Kind.WORD
    non_words = [texts[d][start:end] for d, start, end in pieces[~is_language].tolist()]
    own_types = len(encoded.types)
    encoded = _with_single_tokens(encoded, is_language, non_words)
    types = ipadic.features(encoded.types) if japanese else pa.table({"surface": encoded.types})
    keys = fold(types["surface"].combine_chunks(), language)
    kinds = _kinds(keys)
    kinds[own_types:] = piece_kinds[~is_language]
    first_pieces = np.searchsorted(pieces[:, 0], np.arange(len(texts) + 1))
    return Stream(
        ids=encoded.ids,
        types=types.append_column("key", keys),
        kinds=kinds,
        starts=encoded.starts[first_pieces],
        piece_starts=encoded.starts,
        pieces=pieces,
    )


def matches(words: pa.Array, pattern: str) -> BoolArray:
    return pc.match_substring_regex(words, pattern).to_numpy(zero_copy_only=False)


def among(words: pa.Array, chosen: Sequence[str]) -> BoolArray:
    return pc.is_in(words, pa.array(chosen, pa.string())).to_numpy(zero_copy_only=False)


def _split(texts: Iterable[str], tokenizer: Tokenizer, language: str) -> Encoded:
    if tokenizer == "words":
        return spaced.split(texts, language)
    modules = {"treebank": treebank, "janome": janome, "mecab": mecab, "jieba": chinese}
    return modules[tokenizer].split(texts)


def _prepared(text: str, japanese: bool) -> str:
    return (
        text.translate(_JAPANESE_RADICALS) if japanese and ("⼾" in text or "⿊" in text) else text
    )


def _with_single_tokens(encoded: Encoded, is_encoded: BoolArray, others: list[str]) -> Encoded:
    """All pieces in order. Each of the `others` is one token, with a type of its own."""
    if not others:
        return encoded
    lengths = np.ones(len(is_encoded), np.int64)
    lengths[is_encoded] = np.diff(encoded.starts)
    places = encoded.starts[np.cumsum(is_encoded)[~is_encoded]]
    ids = np.empty(len(encoded.ids) + len(others), encoded.ids.dtype)
    ids[places + np.arange(len(others))] = len(encoded.types) + np.arange(len(others))
    for moved_by, (start, end) in enumerate(pairwise([0, *places.tolist(), len(encoded.ids)])):
        ids[start + moved_by : end + moved_by] = encoded.ids[start:end]
    surfaces = pa.array([" ".join(normalize(text).split()) for text in others], pa.string())
    return Encoded(pa.concat_arrays([encoded.types, surfaces]), ids, offsets(lengths))


def _kinds(keys: pa.Array) -> IntArray:
    # By the characters, since the Japanese dictionary calls ASCII punctuation a noun.
    others = np.flatnonzero(~pc.ascii_is_alpha(keys).to_numpy(zero_copy_only=False))
    tests = {
        Kind.NUMBER: r"^(\PL*\pN\PL*|\d+(st|nd|rd|th|s))$",
        Kind.WORD: r"[^\PLー]",
        Kind.SENTENCE_END: r"[.!?。]",
    }
    kinds = np.full(len(keys), Kind.WORD, np.int8)
    found = [matches(keys.take(others), pattern) for pattern in tests.values()]
    kinds[others] = np.select(found, list(tests), Kind.PUNCTUATION)
    return kinds


def _pieces(texts: Sequence[str], unspaced: bool) -> Iterator[tuple[int, int, int, Kind]]:
    """Document, start, end, and the kind of a non-word or else WORD. No document is without one."""
    size, cuts = (_JAPANESE_PIECE, _JAPANESE_CUTS) if unspaced else (_SPACED_PIECE, _SPACED_CUTS)
    for document, text in enumerate(texts):
        start = 0
        for non_word in (*find_non_words(text), None):
            stop = non_word.start if non_word else len(text)
            while stop - start > size:
                found = (cut.match(text, start + size // 4, start + size) for cut in cuts)
                end = next((place.end() for place in found if place), start + size)
                yield document, start, end, Kind.WORD
                start = end
            if stop > start or not text:
                yield document, start, stop, Kind.WORD
            if non_word:
                yield document, non_word.start, non_word.end, _NON_WORD_KINDS[non_word.kind]
                start = non_word.end
