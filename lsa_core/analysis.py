"""One corpus under one set of settings. Each stage is computed when first asked for."""

import hashlib
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from scipy.sparse import csr_array

from lsa_core.corpus import Corpus
from lsa_core.settings import RULES, Settings
from lsa_core.stages import automatic, counting, vocabulary, weighting
from lsa_core.stages.vocabulary import Vocabulary
from lsa_core.support.arrays import FloatArray, IntArray, frozen
from lsa_core.support.messages import InputError
from lsa_core.tokenizing.filter import Reason, Words, choose_words
from lsa_core.tokenizing.spelling import detect_language
from lsa_core.tokenizing.stream import Stream, tokenize

if TYPE_CHECKING:
    import pandas as pd

    from lsa_core.space import Space

T = TypeVar("T")

# For each level: the level it builds on, and the settings that it adds.
_LEVELS: dict[str, tuple[str, tuple[str, ...]]] = {
    "text": ("", ()),
    "stream": ("text", ("tokenizer",)),
    "words": (
        "stream",
        ("word_form", "stop_words", "parts_of_speech", "min_length", "digits", "negation", *RULES),
    ),
    "vocabulary": ("words", ("min_count", "max_vocabulary")),
    "cooccurrence": ("vocabulary", ("window", "distance_weighting", "cross_sentences")),
    "ppmi": ("cooccurrence", ("smoothing", "shift")),
    "term_document": ("vocabulary", ("weighting", "unit_length")),
    "ppmi-axes": ("ppmi", ("dimensions",)),
    "lsa-axes": ("term_document", ("dimensions",)),
    "ppmi-vectors": ("ppmi-axes", ("ppmi_scaling",)),
    "lsa-vectors": ("lsa-axes", ("lsa_scaling",)),
}


def analyze(corpus: Corpus, settings: Settings | None = None) -> "Analysis":
    """Tokenize and fill in the automatic settings. Raises InputError if no word is left."""
    return Analysis(corpus, settings or Settings())


class Analysis:
    """A light view of results that the cache holds, so making another one costs little.

    `requested` are the settings as given, and `settings` has the automatic values filled in.
    """

    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        self.corpus = corpus
        self.requested = self.settings = settings
        self._keys = {"": b""}
        self._results: dict[Hashable, Any] = {}

        texts = corpus.texts
        language, characters = self.stage(
            "text", "measure", lambda: (detect_language(texts), sum(map(len, texts)))
        )
        self.settings = automatic.for_tokenizing(settings, language, characters)
        tiny = self.stage("stream", "tiny", lambda: automatic.is_tiny(self.stream))
        self.settings = automatic.for_words(self.settings, tiny)
        self.settings = automatic.for_counting(self.settings, self.everything, tiny)
        if not len(self.kept.words):
            raise self._why_empty()

    def stage(self, level: str, name: Hashable, compute: Callable[[], T], quick: bool = False) -> T:
        """The cached result of `compute`, which may read the settings up to `level` only.

        `quick` work does not grow with the corpus, so it need not queue behind large jobs.
        """
        key = (self._key(level), name)
        if key not in self._results:
            self._results[key] = self.corpus.shelf.get(key, compute, quick)
        return self._results[key]

    def setting(self, name: str) -> Any:
        """A setting whose automatic value has been filled in."""
        value = getattr(self.settings, name)
        assert value is not None, name
        return value

    @property
    def stream(self) -> Stream:
        tokenizer = self.setting("tokenizer")
        return self.stage("stream", "stream", lambda: tokenize(self.corpus.texts, tokenizer))

    @property
    def words(self) -> Words:
        return self.stage("words", "words", lambda: choose_words(self.stream, self.settings))

    @property
    def everything(self) -> Vocabulary:
        """All words that pass the filter, before rare ones are dropped."""
        return self.stage(
            "words", "everything", lambda: vocabulary.collect(self.words, self.stream.starts)
        )

    @property
    def chosen(self) -> IntArray:
        """For each word of the vocabulary, its number in `everything`."""

        def choose() -> IntArray:
            rules = self.words.rules
            limits = self.setting("min_count"), self.setting("max_vocabulary")
            return vocabulary.frequent(
                self.everything, *limits, [*rules.keep, *rules.phrases.values()]
            )

        return self.stage("vocabulary", "chosen", choose)

    @property
    def kept(self) -> Vocabulary:
        return self.stage(
            "vocabulary", "kept", lambda: vocabulary.restrict(self.everything, self.chosen)
        )

    @cached_property
    def vocabulary(self) -> list[str]:
        """The words in order of first appearance."""
        return list(self.stage("vocabulary", "list", self.kept.words.to_pylist))

    @property
    def numbers(self) -> dict[str, int]:
        """Each word's row in the matrices."""
        return self.stage(
            "vocabulary",
            "numbers",
            lambda: {word: row for row, word in enumerate(self.kept.words.to_pylist())},
        )

    def names(self, rows: IntArray) -> list[str]:
        return self.kept.words.take(np.asarray(rows, np.int64)).to_pylist()

    def tokens(self, document: int) -> list[str]:
        """The kept words of one document."""
        document = self.check_document(document)
        start, end = self.kept.starts[document : document + 2]
        return self.names(self.kept.tokens[start:end])

    def require_two_words(self) -> None:
        if len(self.kept.words) < 2:
            raise InputError("There is only one word to work with. Add text with other words.")

    def check_document(self, document: int) -> int:
        if not -len(self.corpus) <= document < len(self.corpus):
            raise InputError("There is no document {number}.", number=document)
        return document % len(self.corpus)

    @property
    def segments(self) -> IntArray:
        cross = self.setting("cross_sentences")
        return self.stage(
            "vocabulary",
            ("segments", cross),
            lambda: counting.segments(self.kept, self.stream, cross),
        )

    @property
    def cooccurrence(self) -> csr_array:
        """Shape (words, words), symmetric."""

        def count() -> csr_array:
            window = self.setting("window"), self.setting("distance_weighting")
            tokens, size = self.kept.tokens, len(self.kept.words)
            return frozen(counting.count_cooccurrence(tokens, self.segments, size, *window))

        return self.stage("cooccurrence", "cooccurrence", count)

    @property
    def cooccurrence_sums(self) -> FloatArray:
        return self.stage("cooccurrence", "sums", lambda: weighting.row_sums(self.cooccurrence))

    @property
    def ppmi(self) -> csr_array:
        """Shape (words, contexts)."""
        options = self.setting("smoothing"), self.setting("shift")
        return self.stage(
            "ppmi", "ppmi", lambda: frozen(weighting.ppmi(self.cooccurrence, *options))
        )

    @property
    def all_term_counts(self) -> csr_array:
        """Raw counts. Shape (words of `everything`, documents)."""
        return self.stage("words", "terms", lambda: frozen(counting.count_terms(self.everything)))

    @property
    def term_counts(self) -> csr_array:
        """Raw counts. Shape (words, documents)."""
        return self.stage("vocabulary", "terms", lambda: frozen(self.all_term_counts[self.chosen]))

    @property
    def term_weights(self) -> FloatArray:
        scheme = self.setting("weighting")
        return self.stage(
            "term_document", "weights", lambda: weighting.global_weights(self.term_counts, scheme)
        )

    @property
    def term_document(self) -> csr_array:
        """Weighted counts. Shape (words, documents)."""
        return self.stage("term_document", "matrix", lambda: frozen(self.weigh(self.term_counts)))

    @property
    def salience(self) -> FloatArray:
        """How telling each word is: frequent, yet concentrated in some of the documents."""
        return self.stage(
            "vocabulary",
            "salience",
            lambda: self.kept.counts * weighting.global_weights(self.term_counts, "log-entropy"),
        )

    def weigh(self, counts: csr_array) -> csr_array:
        """Weigh counts of shape (words, texts) as the corpus's documents are weighed."""
        options = self.setting("weighting"), self.setting("unit_length")
        return weighting.weight_terms(counts, self.term_weights, *options)

    def space(self, kind: str) -> "Space":
        """Word vectors from the PPMI matrix (`ppmi`) or the term-document matrix (`lsa`)."""
        from lsa_core.space import Space

        return Space(self, kind)

    def search(self, query: str, top: int = 10, rank: str = "blend") -> "pd.DataFrame":
        """The documents nearest to a text, by `blend`, `lsa` or `keywords`.

        Columns: document (its index), score, and matched (the query's words that it holds).
        """
        from lsa_core.search import search

        return search(self, query, top, rank)

    def _key(self, level: str) -> bytes:
        if level not in self._keys:
            base, names = _LEVELS[level]
            values = repr([level, *map(self.setting, names)]).encode()
            self._keys[level] = hashlib.sha256(self._key(base) + values).digest()
        return self._keys[level]

    def _why_empty(self) -> InputError:
        if len(self.everything.words):
            return InputError(
                "No word occurs {count} times or more. Lower the minimum count.",
                count=self.settings.min_count,
            )
        reasons = set(self.words.reasons.tolist()) - {Reason.PUNCTUATION, Reason.JOINED}
        if not reasons:
            return InputError("The text has no words. Paste or upload a few sentences or titles.")
        if Reason.STOP_WORD in reasons:
            return InputError(
                "The text has only stop words, such as “the” and “of”. "
                "Add sentences about a subject, or turn stop words off."
            )
        return InputError(
            "Every word was dropped as a number, an overlong string or by your settings. "
            "Use ordinary sentences, or relax the word settings."
        )
