"""Read what a person types exactly as the corpus was read."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.stages.stage import cached_quick
from lsa_core.stages.vocabulary import Vocabulary, Words
from lsa_core.support.arrays import IntArray
from lsa_core.support.limits import MAX_QUERY_LENGTH, MAX_WORD_LENGTH
from lsa_core.support.messages import InputError, Message
from lsa_core.tokenizing.filter import REASONS, Reason
from lsa_core.tokenizing.spelling import fold_typed
from lsa_core.tokenizing.stream import among

_LISTED_WORDS = 8
# How alike a close spelling must be, from 0 to 100. One letter is much of a short word.
_LIKENESS, _SHORT_WORD_LIKENESS, _SHORT_WORD = 70, 50, 3


class Term(NamedTuple):
    word: str
    reason: Reason  # KEPT also for a word that the corpus lacks
    number: int  # among all the words of the corpus, or -1


Terms = tuple[Term, ...]


def read_terms(words: Words, texts: Sequence[str]) -> tuple[Terms, ...]:
    """The words of each text, without punctuation."""
    if sum(map(len, texts)) > MAX_QUERY_LENGTH:
        raise InputError(
            "The query is longer than {limit:,} characters. Shorten it.", limit=MAX_QUERY_LENGTH
        )
    return _terms(words, tuple(map(_without_broken_characters, texts)))


def read_query(words: Words, text: str) -> Terms:
    """Like `read_terms`, except that a word typed as the map shows it is always that word."""
    terms = read_terms(words, [text])[0]
    if len(text) <= MAX_WORD_LENGTH:
        typed = _without_broken_characters(text)
        labels = [typed.strip(), *fold_typed([typed], words.tokens.language)]
        if [term.word for term in terms if term.reason == Reason.KEPT] != labels[:1]:
            numbers = numbers_of(words.sequence.words, labels)
            for label, number in zip(labels, numbers, strict=True):
                if number >= 0:
                    return (Term(label, Reason.KEPT, number),)
    return terms


def known_words(terms: Sequence[Term]) -> IntArray:
    """The numbers of those terms that the corpus counts."""
    return np.array([t.number for t in terms if t.reason == Reason.KEPT and t.number >= 0], int)


def find_word(vocabulary: Vocabulary, text: str) -> int:
    """The row of the word that `text` is a form of. InputError says why there is none."""
    if text in vocabulary:
        return vocabulary.rows[text]
    terms = read_query(vocabulary.words, text)
    kept = [term for term in terms if term.reason == Reason.KEPT]
    if len(kept) == 1 and kept[0].word in vocabulary:
        return vocabulary.rows[kept[0].word]
    if not terms:
        raise InputError("Type a word.")
    if len(kept) > 1:
        raise InputError(
            "{text} is read as several words: {words}. "
            "Choose one, or keep them together as a phrase.",
            text=text[:MAX_WORD_LENGTH],
            words=", ".join(term.word for term in kept[:_LISTED_WORDS]),
        )
    raise InputError("{reason}", reason=why_missing(vocabulary, (kept or terms)[0]))


def counted_as(vocabulary: Vocabulary, text: str) -> str:
    """The word of the vocabulary that `text` is a form of, as `find_word` finds it."""
    return vocabulary.name(find_word(vocabulary, text))


def why_missing(vocabulary: Vocabulary, term: Term) -> Message:
    word = term.word[:MAX_WORD_LENGTH]
    if term.reason != Reason.KEPT and among(vocabulary.words.verdicts.forms, [term.word]).any():
        return Message(
            "{word} was dropped ({reason}). A word rule can restore it.",
            word=word,
            reason=REASONS[term.reason],
        )
    if term.number >= 0:
        count = int(vocabulary.words.sequence.counts[term.number])
        return Message(
            "{word} was dropped ({reason}; its count is {count:,}). A word rule can restore it.",
            word=word,
            reason=REASONS[Reason.RARE if count < vocabulary.min_count else Reason.CUT],
            count=count,
        )
    if close := close_spellings(vocabulary, word):
        return Message(
            "{word} does not occur in the text. Close spellings: {close}.",
            word=word,
            close=", ".join(close),
        )
    return Message("{word} does not occur in the text.", word=word)


def close_spellings(vocabulary: Vocabulary, word: str, top: int = 5) -> list[str]:
    from rapidfuzz import fuzz, process

    cutoff = _LIKENESS if len(word) > _SHORT_WORD else _SHORT_WORD_LIKENESS
    found = process.extract(
        word, list(vocabulary.rows), scorer=fuzz.ratio, limit=top, score_cutoff=cutoff
    )
    return [candidate for candidate, _score, _row in found]


@cached_quick
def _terms(words: Words, texts: tuple[str, ...]) -> tuple[Terms, ...]:
    stream, verdicts = words.read(texts)
    forms = verdicts.forms.to_pylist()
    numbers = numbers_of(words.sequence.words, forms)
    types = list(map(Term, forms, map(Reason, verdicts.reasons), numbers))
    no_word = (Reason.PUNCTUATION, Reason.JOINED)
    return tuple(
        tuple(types[i] for i in ids if types[i].reason not in no_word)
        for ids in np.split(verdicts.ids, stream.starts[1:-1])
    )


def numbers_of(known: pa.Array, wanted: list[str]) -> list[int]:
    """Each wanted word's place in `known`, or -1. Only the short list is put into a hash table."""
    present = np.flatnonzero(pc.is_in(known, pa.array(wanted, pa.string())))
    numbers = dict(zip(known.take(present).to_pylist(), present.tolist(), strict=True))
    return [numbers.get(word, -1) for word in wanted]


def _without_broken_characters(text: str) -> str:
    return text.encode(errors="replace").decode()
