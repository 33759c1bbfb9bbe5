"""The one filter behind every tokenizer: which word a token counts as, or why it is dropped."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain, islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray
from lsa_core.support.limits import MAX_WORD_LENGTH
from lsa_core.support.messages import InputError, Message
from lsa_core.support.scripts import JAPANESE
from lsa_core.tokenizing.choices import WordFilter
from lsa_core.tokenizing.forms import word_forms
from lsa_core.tokenizing.negation import find_negations
from lsa_core.tokenizing.phrases import Join, find_phrases
from lsa_core.tokenizing.spelling import fold, fold_typed
from lsa_core.tokenizing.stream import Kind, Stream, matches


class Reason(IntEnum):
    KEPT = 0
    PUNCTUATION = 1
    IGNORED = 2
    LINK = 3
    LONG = 4
    DIGITS = 5
    PART_OF_SPEECH = 6
    STOP_WORD = 7
    SHORT = 8
    JOINED = 9
    RARE = 10
    CUT = 11


REASONS = {
    Reason.KEPT: Message("kept"),
    Reason.PUNCTUATION: Message("punctuation"),
    Reason.IGNORED: Message("ignored by your rule"),
    Reason.LINK: Message("web address"),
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
class Rules:
    """The word rules of the settings, in the forms that the corpus counts."""

    ignore: tuple[str, ...]
    keep: tuple[str, ...]
    merge: Mapping[str, str]
    phrases: Mapping[str, str]  # each phrase, as typed and in base forms, to its label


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
    rules: Rules
    idle: tuple[str, ...]  # the words of rules that match nothing in the text


def judge_tokens(stream: Stream, settings: WordFilter, rules: Rules | None = None) -> Verdicts:
    """A query passes the corpus's `rules`, so that it is read exactly as the corpus was."""
    keys = stream.column("key")
    by_dictionary = stream.japanese and settings.word_form not in ("surface", "singular")
    forms = word_forms(fold(stream.column("base")) if by_dictionary else keys, settings.word_form)
    rules = rules or _resolve_rules(settings, forms)

    ids, labels = _join(
        stream,
        chain(
            find_phrases(stream, forms, rules.phrases) if rules.phrases else (),
            find_negations(stream) if settings.negation else (),
        ),
    )
    forms = pa.concat_arrays([forms, pa.array(["", *labels], pa.string())])
    unmerged = forms
    variants = pc.index_in(forms, pa.array(rules.merge, pa.string()))
    targets = pa.array(rules.merge.values(), pa.string()).take(variants)
    forms = pc.coalesce(targets, forms)

    own = len(keys)
    reasons = np.zeros(len(forms), np.int8)
    reasons[:own] = _reasons(stream, pc.coalesce(targets[:own], keys), forms[:own], settings)
    reasons[among(forms, rules.keep)] = Reason.KEPT
    reasons[among(forms, rules.ignore)] = Reason.IGNORED
    reasons[own] = Reason.JOINED
    named = list(dict.fromkeys([*rules.ignore, *rules.keep, *rules.merge, *rules.phrases.values()]))
    present = {word for f in (unmerged, forms) for word in f.filter(among(f, named)).to_pylist()}
    return Verdicts(ids, forms, reasons, rules, tuple(w for w in named if w not in present))


def among(words: pa.Array, chosen: Sequence[str]) -> BoolArray:
    return pc.is_in(words, pa.array(chosen, pa.string())).to_numpy(zero_copy_only=False)


def _reasons(stream: Stream, keys: pa.Array, forms: pa.Array, settings: WordFilter) -> IntArray:
    """The first reason that applies to each type."""
    lengths = pc.utf8_length(keys).to_numpy()
    stop_words = fold_typed(settings.stop_words)
    tests = {
        Reason.PUNCTUATION: stream.kinds >= Kind.PUNCTUATION,
        Reason.LINK: stream.kinds == Kind.LINK,
        Reason.LONG: lengths > MAX_WORD_LENGTH,
    }
    if settings.digits != "keep":
        any_digit = settings.digits == "drop-any"
        tests[Reason.DIGITS] = matches(keys, r"\pN") if any_digit else stream.kinds == Kind.NUMBER
    if stream.japanese:
        # Foreign words have no reliable part of speech in the Japanese dictionary.
        unwanted = ~among(stream.column("part_of_speech"), settings.parts_of_speech)
        tests[Reason.PART_OF_SPEECH] = unwanted & matches(keys, f"[{JAPANESE}]")
    # Also as written, since `does` has the base form `doe`. A Japanese stem may spell a function
    # word by chance (でき, なり), so there the dictionary form stands in for the written one.
    written = fold(stream.column("base")) if stream.japanese else keys
    tests[Reason.STOP_WORD] = among(forms, stop_words) | among(written, stop_words)
    if settings.min_length > 1:
        tests[Reason.SHORT] = (lengths < settings.min_length) & ~matches(keys, f"[{JAPANESE}]")
    return np.select(list(tests.values()), list(tests), Reason.KEPT)


def _resolve_rules(settings: WordFilter, forms: pa.Array) -> Rules:
    """A rule's word stands for itself if the corpus counts it, and else for its base form."""
    labels = [phrase.split() for phrase in fold_typed(settings.phrases) if phrase]
    parts = pa.array(chain.from_iterable(labels), pa.string())
    part_forms = iter(word_forms(parts, settings.word_form).to_pylist() if labels else ())
    phrases = {" ".join(islice(part_forms, len(label))): " ".join(label) for label in labels}
    phrases |= {label: label for label in phrases.values()}
    typed = [*settings.ignore, *settings.keep, *chain.from_iterable(settings.merge)]
    meaning = {}
    if typed:
        folded = pa.array(fold_typed(typed), pa.string())
        bases = word_forms(folded, settings.word_form)
        as_base = pc.and_(pc.invert(pc.is_in(folded, forms)), pc.is_in(bases, forms))
        meaning = dict(zip(typed, pc.if_else(as_base, bases, folded).to_pylist(), strict=True))
    steps = {meaning[a]: meaning[b] for a, b in settings.merge if meaning[a] != meaning[b]}
    merge = {variant: _last_of_chain(variant, steps) for variant in steps}
    return Rules(
        ignore=tuple(meaning[word] for word in settings.ignore),
        keep=tuple(merge.get(meaning[w], meaning[w]) for w in settings.keep if meaning[w]),
        merge={variant: target for variant, target in merge.items() if variant and target},
        phrases=phrases,
    )


def _last_of_chain(word: str, steps: dict[str, str]) -> str:
    for _step in range(len(steps) + 1):
        if word not in steps:
            return word
        word = steps[word]
    raise InputError("The merges of {word} run in a circle. Remove one of them.", word=word)


def _join(stream: Stream, joins: Iterable[Join]) -> tuple[IntArray, list[str]]:
    """Give each run a new type. Earlier joins win, and none crosses documents."""
    ids, follower = stream.ids, len(stream.kinds)
    labels: dict[str, int] = {}
    for label, starts, length in joins:
        if ids is stream.ids:
            ids = ids.copy()
        document_ends = stream.starts[np.searchsorted(stream.starts, starts, side="right")]
        runs = starts[starts + length <= document_ends, None] + np.arange(length)
        runs = runs[(ids[runs] < follower).all(axis=1)]
        if (np.diff(runs[:, 0]) < length).any():  # `ha ha` overlaps itself in `ha ha ha`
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
