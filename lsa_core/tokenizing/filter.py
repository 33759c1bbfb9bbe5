"""The one filter behind every tokenizer: which word a token counts as, or why it is dropped."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache, partial
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray
from lsa_core.support.limits import MAX_WORD_LENGTH
from lsa_core.support.messages import Message
from lsa_core.support.scripts import JAPANESE
from lsa_core.tokenizing.choices import WordFilter
from lsa_core.tokenizing.negation import find_negations
from lsa_core.tokenizing.phrases import Join, find_phrases
from lsa_core.tokenizing.rule_words import BaseForms, Rules, resolve_phrases, resolve_rules
from lsa_core.tokenizing.spelling import fold, fold_typed
from lsa_core.tokenizing.stop_words import built_in_stop_words
from lsa_core.tokenizing.stream import Kind, Stream, among, matches


class Reason(IntEnum):
    """Links hold these numbers, so they never change."""

    KEPT = 0
    PUNCTUATION = 1
    IGNORED = 2
    ADDRESS = 3
    LONG = 4
    DIGITS = 5
    PART_OF_SPEECH = 6
    STOP_WORD = 7
    SHORT = 8
    JOINED = 9
    RARE = 10
    CUT = 11
    MARKUP = 12
    NO_ANSWER = 13


REASONS = {
    Reason.KEPT: Message("kept"),
    Reason.PUNCTUATION: Message("punctuation"),
    Reason.IGNORED: Message("ignored by your rule"),
    Reason.ADDRESS: Message("web or mail address"),
    Reason.MARKUP: Message("HTML"),
    Reason.NO_ANSWER: Message("no answer"),
    Reason.LONG: Message("too long for a word"),
    Reason.DIGITS: Message("has digits"),
    Reason.PART_OF_SPEECH: Message("part of speech not chosen"),
    Reason.STOP_WORD: Message("stop word"),
    Reason.SHORT: Message("too short"),
    Reason.JOINED: Message("joined to the word before"),
    Reason.RARE: Message("below the minimum count"),
    Reason.CUT: Message("beyond the vocabulary size"),
}


@dataclass(frozen=True)
class Verdicts:
    """The word that each token counts as, and the reason if it is dropped.

    Both are stored once for each type. The stream's own types come first. Where a run of tokens is
    joined into one word, its first token gets a new type for that word, and its other tokens get
    a type that is always dropped as JOINED.
    """

    ids: IntArray  # for each token
    forms: pa.Array  # for each type
    reasons: IntArray  # for each type
    unruled_forms: pa.Array  # the same two before any word is ignored, restored or merged
    unruled_reasons: IntArray
    rules: Rules
    idle: tuple[str, ...]  # the words of rules that match nothing in the text


def judge_tokens(
    stream: Stream,
    forms: pa.Array,
    settings: WordFilter,
    language: str,
    rules: Rules | BaseForms,
) -> Verdicts:
    """`forms` has an entry for each type.

    A query gives the corpus's `rules`, so that it is read exactly as the corpus was. The corpus
    gives a function that reads typed words, and its rules are worked out with that.
    """
    phrases = (
        rules.phrases
        if isinstance(rules, Rules)
        else resolve_phrases(settings.phrases, rules, language)
    )
    ids, labels = _join(
        stream,
        chain(
            find_phrases(stream, forms, phrases) if phrases else (),
            find_negations(stream) if settings.negation else (),
        ),
    )
    own = len(forms)
    unruled_forms = pa.concat_arrays([forms, pa.array(["", *labels], pa.string())])
    unruled_reasons = np.full(len(unruled_forms), Reason.KEPT, np.int8)
    unruled_reasons[:own] = _reasons(stream, forms, settings, language)
    if not isinstance(rules, Rules):
        rules = resolve_rules(settings, phrases, unruled_forms, rules, language)

    variants = pc.index_in(unruled_forms, pa.array(rules.merge, pa.string()))
    targets = pa.array(rules.merge.values(), pa.string()).take(variants)
    forms = pc.coalesce(targets, unruled_forms)
    reasons = unruled_reasons.copy()
    # A variant is kept or dropped with the word that it is counted as.
    is_variant = pc.is_valid(targets).to_numpy(zero_copy_only=False)
    is_stop_word = among(forms.filter(is_variant), folded_stop_words(settings.stop_words, language))
    reasons[is_variant] = np.where(is_stop_word, Reason.STOP_WORD, Reason.KEPT)
    reasons[among(forms, [word for word in rules.keep if word])] = Reason.KEPT
    reasons[among(forms, rules.ignore) | among(unruled_forms, rules.ignore)] = Reason.IGNORED
    reasons[own] = unruled_reasons[own] = Reason.JOINED

    named = rules.words()
    both = pa.concat_arrays([unruled_forms, forms]) if rules.merge else forms
    present = set(both.filter(among(both, named)).to_pylist())
    idle = tuple(word for word in named if word and word not in present)
    return Verdicts(ids, forms, reasons, unruled_forms, unruled_reasons, rules, idle)


def _reasons(stream: Stream, forms: pa.Array, settings: WordFilter, language: str) -> IntArray:
    """The first reason that applies to each type."""
    keys = stream.column("key")
    lengths, is_japanese = pc.utf8_length(keys).to_numpy(), partial(matches, keys, f"[{JAPANESE}]")
    tests = {
        Reason.PUNCTUATION: stream.kinds >= Kind.PUNCTUATION,
        Reason.ADDRESS: stream.kinds == Kind.ADDRESS,
        Reason.MARKUP: stream.kinds == Kind.MARKUP,
        Reason.NO_ANSWER: stream.kinds == Kind.NO_ANSWER,
        Reason.LONG: lengths > MAX_WORD_LENGTH,
    }
    if settings.digits != "keep":
        any_digit = settings.digits == "drop-any"
        tests[Reason.DIGITS] = matches(keys, r"\pN") if any_digit else stream.kinds == Kind.NUMBER
    if stream.japanese:
        # Foreign words have no reliable part of speech in the Japanese dictionary.
        unwanted = ~among(stream.column("part_of_speech"), settings.parts_of_speech)
        tests[Reason.PART_OF_SPEECH] = unwanted & is_japanese()
    tests[Reason.STOP_WORD] = _is_stop_word(stream, forms, settings.stop_words, language)
    if settings.min_length > 1:
        tests[Reason.SHORT] = (lengths < settings.min_length) & ~is_japanese()
    return np.select(list(tests.values()), list(tests), Reason.KEPT)


def _is_stop_word(
    stream: Stream, forms: pa.Array, listed: tuple[str, ...], language: str
) -> BoolArray:
    """By its form, and also as written, since `does` has the base form `doe`."""
    stop_words = folded_stop_words(listed, language)
    # A Japanese stem may spell a function word by chance (でき, なり), so there the dictionary
    # form stands in for the written one.
    written = fold(stream.column("base")) if stream.japanese else stream.column("key")
    as_written = among(written, stop_words)
    # Only a name keeps its capitals, and US is not the function word `us`.
    suspects = np.flatnonzero(as_written)
    is_name = matches(forms.take(suspects), "^[A-Z]")
    as_written[suspects[is_name & among(written.take(suspects), built_in_stop_words())]] = False
    return as_written | among(forms, stop_words)


@lru_cache(maxsize=8)
def folded_stop_words(stop_words: tuple[str, ...], language: str) -> tuple[str, ...]:
    """Every query is filtered by the same list, which takes longer to fold than the query."""
    return tuple(fold_typed(stop_words, language))


def _join(stream: Stream, joins: Iterable[Join]) -> tuple[IntArray, list[str]]:
    """Give each run a new type. Earlier joins win, and none crosses documents."""
    ids, follower = stream.ids, len(stream.kinds)
    labels: dict[str, int] = {}
    for label, starts, length in joins:
        if ids is stream.ids:
            ids = ids.copy()
        document_ends = stream.starts[stream.starts.searchsorted(starts, side="right")]
        runs = starts[starts + length <= document_ends, None] + np.arange(length)
        runs = runs[ids[runs].max(axis=1) < follower]
        # `ha ha` overlaps itself in `ha ha ha`.
        if len(runs) > 1 and (runs[1:, 0] <= runs[:-1, -1]).any():
            runs = runs[list(_leftmost(runs[:, 0].tolist(), length))]
        if len(runs):
            ids[runs] = follower
            ids[runs[:, 0]] = follower + 1 + labels.setdefault(label, len(labels))
    return ids, list(labels)


def _leftmost(starts: list[int], length: int) -> Iterable[int]:
    free = 0
    for number, start in enumerate(starts):
        if start >= free:
            free = start + length
            yield number
