"""Every token of a corpus, punctuation included, as integers that lead back to the text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray
from lsa_core.support.scripts import KANJI
from lsa_core.tokenizing import ipadic, janome, mecab, spaced, treebank
from lsa_core.tokenizing.choices import JAPANESE_TOKENIZERS, Tokenizer
from lsa_core.tokenizing.spelling import fold, locate

_TOKENIZERS = {"words": spaced, "treebank": treebank, "janome": janome, "mecab": mecab}

# Long documents are tokenized in pieces, so a token's place is found without reading them whole.
# Janome would otherwise cut at 1,024 characters, even inside a word.
_JAPANESE_PIECE, _SPACED_PIECE = 500, 4_000
_JAPANESE_CUTS = (
    re.compile(r".*[。！？\n]", re.DOTALL),
    re.compile(r".*[、，」\s]", re.DOTALL),
    re.compile(f".*[はがをにのとでへも](?=[ァ-ヶ{KANJI}])", re.DOTALL),
    re.compile(f".*[ぁ-ん](?=[ァ-ヶ{KANJI}])", re.DOTALL),
)
_SPACED_CUTS = (re.compile(r".*\s", re.DOTALL), re.compile(r".*[^\w'’]", re.DOTALL))


class Kind(IntEnum):
    WORD = 0
    NUMBER = 1
    LINK = 2
    PUNCTUATION = 3
    SENTENCE_END = 4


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
        surfaces = self.types["surface"].take(ids).to_pylist()
        found = locate(texts[document][start:end], surfaces, ruby=self.japanese)
        return [(start + first, start + last) for first, last in found]


def tokenize(texts: Sequence[str], tokenizer: Tokenizer) -> Stream:
    japanese = tokenizer in JAPANESE_TOKENIZERS
    pieces: Any = np.fromiter(_pieces(texts, japanese), dtype=np.dtype((np.int32, 3)))
    encoded = _TOKENIZERS[tokenizer].split(
        [texts[d][a:b] for d, a, b in zip(*pieces.T.tolist(), strict=True)]
    )
    types = ipadic.features(encoded.types) if japanese else pa.table({"surface": encoded.types})
    keys = fold(types["surface"].combine_chunks())
    first_pieces = np.searchsorted(pieces[:, 0], np.arange(len(texts) + 1))
    return Stream(
        ids=encoded.ids,
        types=types.append_column("key", keys),
        kinds=_kinds(keys),
        starts=encoded.starts[first_pieces],
        piece_starts=encoded.starts,
        pieces=pieces,
    )


def matches(words: pa.Array, pattern: str) -> BoolArray:
    return pc.match_substring_regex(words, pattern).to_numpy(zero_copy_only=False)


def _kinds(keys: pa.Array) -> IntArray:
    # By the characters, since the Japanese dictionary calls ASCII punctuation a noun.
    others = np.flatnonzero(~pc.ascii_is_alpha(keys).to_numpy(zero_copy_only=False))
    tests = {
        Kind.LINK: r"^(https?://|www\.)",
        Kind.NUMBER: r"^(\PL*\pN\PL*|\d+(st|nd|rd|th|s))$",
        Kind.WORD: r"[^\PLー]",
        Kind.SENTENCE_END: r"[.!?。]",
    }
    kinds = np.full(len(keys), Kind.WORD, np.int8)
    found = [matches(keys.take(others), pattern) for pattern in tests.values()]
    kinds[others] = np.select(found, list(tests), Kind.PUNCTUATION)
    return kinds


def _pieces(texts: Sequence[str], japanese: bool) -> Iterator[tuple[int, int, int]]:
    size, cuts = (_JAPANESE_PIECE, _JAPANESE_CUTS) if japanese else (_SPACED_PIECE, _SPACED_CUTS)
    for document, text in enumerate(texts):
        start = 0
        while len(text) - start > size:
            found = (cut.match(text, start + size // 4, start + size) for cut in cuts)
            end = next((place.end() for place in found if place), start + size)
            yield document, start, end
            start = end
        yield document, start, len(text)
