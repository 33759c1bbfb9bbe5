"""Read what a person types exactly as the corpus was read."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.analysis import Analysis
from lsa_core.support.arrays import IntArray
from lsa_core.support.limits import MAX_QUERY_LENGTH, MAX_WORD_LENGTH
from lsa_core.support.messages import InputError, Message
from lsa_core.tokenizing.filter import REASONS, Reason, choose_words
from lsa_core.tokenizing.spelling import fold_typed
from lsa_core.tokenizing.stream import tokenize


class Term(NamedTuple):
    word: str
    reason: Reason  # KEPT also for a word that the corpus lacks
    number: int  # in `Analysis.everything`, or -1


def read_terms(analysis: Analysis, texts: Sequence[str]) -> list[list[Term]]:
    """The words of each text, without punctuation."""
    if sum(map(len, texts)) > MAX_QUERY_LENGTH:
        raise InputError(
            "The query is longer than {limit:,} characters. Shorten it.", limit=MAX_QUERY_LENGTH
        )
    texts = [text.encode(errors="replace").decode() for text in texts]

    def read() -> list[list[Term]]:
        stream = tokenize(texts, analysis.setting("tokenizer"))
        words = choose_words(stream, analysis.settings, analysis.words.rules)
        forms = words.forms.to_pylist()
        numbers = _numbers(analysis, forms).tolist()
        types = list(map(Term, forms, map(Reason, words.reasons), numbers))
        silent = (Reason.PUNCTUATION, Reason.JOINED)
        return [
            [types[i] for i in ids if types[i].reason not in silent]
            for ids in np.split(words.ids, stream.starts[1:-1])
        ]

    return analysis.stage("words", ("terms", _digest(texts)), read, quick=True)


def read_query(analysis: Analysis, text: str) -> list[Term]:
    """Like `read_terms`, except that a word typed as the map shows it is always that word."""
    terms = read_terms(analysis, [text])[0]
    label = fold_typed([text.encode(errors="replace").decode()])[0]
    if len(label) <= MAX_WORD_LENGTH and [label] != [t.word for t in terms if t.reason == 0]:
        number = int(_numbers(analysis, [label])[0])
        if number >= 0:
            return [Term(label, Reason.KEPT, number)]
    return terms


def find_word(analysis: Analysis, text: str) -> int:
    """The row of the word that `text` is a form of. InputError says why there is none."""
    if text in analysis.numbers:
        return analysis.numbers[text]
    terms = read_query(analysis, text)
    kept = [term for term in terms if term.reason == Reason.KEPT]
    if len(kept) == 1 and kept[0].word in analysis.numbers:
        return analysis.numbers[kept[0].word]
    if not terms:
        raise InputError("Type a word.")
    if len(kept) > 1:
        raise InputError(
            "{text} is read as several words: {words}. "
            "Choose one, or keep them together as a phrase.",
            text=text[:MAX_WORD_LENGTH],
            words=", ".join(term.word for term in kept[:8]),
        )
    raise InputError("{reason}", reason=why_missing(analysis, (kept or terms)[0]))


def why_missing(analysis: Analysis, term: Term) -> Message:
    word = term.word[:MAX_WORD_LENGTH]
    if term.reason != Reason.KEPT:
        return Message(
            "{word} was dropped ({reason}). You can restore it on the Tokens page.",
            word=word,
            reason=REASONS[term.reason],
        )
    if term.number >= 0:
        count = int(analysis.everything.counts[term.number])
        return Message(
            "{word} was dropped ({reason}; its count is {count:,}). "
            "You can restore it on the Tokens page.",
            word=word,
            reason=REASONS[Reason.RARE if count < analysis.setting("min_count") else Reason.CUT],
            count=count,
        )
    if close := close_spellings(analysis, word):
        return Message(
            "{word} does not occur in the text. Close spellings: {close}.",
            word=word,
            close=", ".join(close),
        )
    return Message("{word} does not occur in the text.", word=word)


def close_spellings(analysis: Analysis, word: str, top: int = 5) -> list[str]:
    from rapidfuzz import fuzz, process

    cutoff = 70 if len(word) > 3 else 50
    found = process.extract(
        word, analysis.vocabulary, scorer=fuzz.ratio, limit=top, score_cutoff=cutoff
    )
    return [candidate for candidate, _score, _row in found]


def _numbers(analysis: Analysis, words: list[str]) -> IntArray:
    """Each word's number in `everything`, or -1. The short list is the one that gets hashed."""
    known = analysis.everything.words
    present = np.flatnonzero(pc.is_in(known, pa.array(words, pa.string())))
    numbers = dict(zip(known.take(present).to_pylist(), present.tolist(), strict=True))
    return np.array([numbers.get(word, -1) for word in words], np.int64)


def _digest(texts: Sequence[str]) -> bytes:
    return hashlib.sha256(repr(texts).encode()).digest()
