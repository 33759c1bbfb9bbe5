"""Automatic settings, which scale with the text. docs/methods.md tabulates them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lsa_core.settings import NOUNS, Settings
from lsa_core.stages.vocabulary import Vocabulary
from lsa_core.support import limits
from lsa_core.support.messages import InputError
from lsa_core.tokenizing.filter import among
from lsa_core.tokenizing.stop_words import built_in_stop_words
from lsa_core.tokenizing.stream import JAPANESE_TOKENIZERS, Kind, Stream

_JANOME_UP_TO = 30_000  # characters
_TINY = 40  # words, counting function words
_LARGE = 1_000_000  # kept words


def for_tokenizing(settings: Settings, language: str, characters: int) -> Settings:
    settings = settings.with_defaults(language=language)
    if settings.language != "ja":
        pinned = None if settings.tokenizer in JAPANESE_TOKENIZERS else settings.tokenizer
        return replace(settings, tokenizer=pinned or "words")
    # Treebank cannot divide Japanese. `words` can, where the text already has spaces.
    pinned = None if settings.tokenizer == "treebank" else settings.tokenizer
    return replace(
        settings, tokenizer=pinned or ("janome" if characters <= _JANOME_UP_TO else "mecab")
    )


def is_tiny(stream: Stream) -> bool:
    """Too short to spare its function words, yet with something besides them."""
    if np.count_nonzero((stream.kinds <= Kind.NUMBER)[stream.ids[: 100 * _TINY]]) > _TINY:
        return False
    words = stream.column("base" if stream.japanese else "key").filter(stream.kinds <= Kind.NUMBER)
    return len(stream.ids) <= 100 * _TINY and not among(words, built_in_stop_words()).all()


def for_words(settings: Settings, tiny: bool) -> Settings:
    nouns: Sequence[str] = NOUNS if tiny else ("noun", "proper-noun")
    return settings.with_defaults(
        word_form="lemma",
        stop_words=() if tiny else built_in_stop_words(),
        parts_of_speech=(*nouns, "verb", "adjective"),
        min_length=1,
        digits="keep" if tiny else "drop-numbers",
        negation=False,
    )


def for_counting(settings: Settings, everything: Vocabulary, tiny: bool) -> Settings:
    if (settings.max_vocabulary or 0) > limits.max_vocabulary():
        raise InputError(
            "The vocabulary is limited to {limit:,} words. Ask for fewer.",
            limit=limits.max_vocabulary(),
        )
    size = len(everything.tokens)
    repeated = np.count_nonzero(everything.counts > 1)
    large = size >= _LARGE
    settings = settings.with_defaults(weighting="count" if tiny else "log-entropy")
    return settings.with_defaults(
        min_count=1 if repeated < 50 else 2 if size < 15_000 else 5 if large else 3,
        max_vocabulary=min(30_000, limits.max_vocabulary()),
        window=2 if tiny else 5,
        distance_weighting=size >= 50_000,
        cross_sentences=True,
        smoothing=1.0 if size < 500 else 0.75,
        shift=1.0,
        unit_length=settings.weighting in ("tfidf", "log-entropy"),
        dimensions=2 if tiny else 300 if large else _dimensions(size),
        ppmi_scaling="U" if large else "U*sqrt(S)",
        lsa_scaling="U*S",
        layout="plain" if tiny else "tsne",
    )


def _dimensions(size: int) -> int:
    dimensions = max(3, min(100, round(size**0.5 / 2)))
    return dimensions if dimensions < 20 else round(dimensions, -1)
