"""Two stages: all the words of the text, and the vocabulary of those that are frequent enough.

A word has a *number* among all the words, and a *row* if it is in the vocabulary.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from lsa_core.stages.counting import count_terms
from lsa_core.stages.sequence import WordSequence, collect, restrict
from lsa_core.stages.stage import Stage, cached, cached_cheap
from lsa_core.stages.text import Tokens
from lsa_core.stages.weighting import global_weights
from lsa_core.support.arrays import FloatArray, IntArray, largest
from lsa_core.support.cache import Worth
from lsa_core.support.messages import InputError
from lsa_core.tokenizing.choices import WordFilter
from lsa_core.tokenizing.filter import Reason, Verdicts, judge_tokens
from lsa_core.tokenizing.forms import as_in_corpus, make_lexicon
from lsa_core.tokenizing.rule_words import meanings
from lsa_core.tokenizing.stream import Kind, Stream, among

_JAPANESE_ENDINGS = ("particle", "auxiliary", "helper-verb")


@dataclass(frozen=True, eq=False)
class Words(Stage):
    """Every word that passes the filter, however rare."""

    worth = Worth.BASIC
    tokens: Tokens
    filter: WordFilter

    @property
    @cached
    def verdicts(self) -> Verdicts:
        tokens = self.tokens
        forms = tokens.lexicon(self.filter.word_form).forms
        return judge_tokens(tokens.stream, forms, self.filter, tokens.language, self._base_forms)

    @property
    @cached
    def sequence(self) -> WordSequence:
        return collect(self.verdicts, self.tokens.stream.starts)

    @property
    @cached_cheap
    def term_counts(self) -> csr_array:
        """Shape (words, documents)."""
        return count_terms(self.sequence)

    def read(self, texts: Sequence[str]) -> tuple[Stream, Verdicts]:
        """Texts from outside the corpus, such as a query, read exactly as the corpus was."""
        stream, forms = self._split(texts)
        rules = self.verdicts.rules
        return stream, judge_tokens(stream, forms, self.filter, self.tokens.language, rules)

    def meanings(self, typed: Sequence[str]) -> dict[str, str]:
        """The word that each typed one would stand for in a rule."""
        return meanings(typed, self.verdicts.unruled_forms, self._base_forms, self.tokens.language)

    def _split(self, texts: Sequence[str]) -> tuple[Stream, pa.Array]:
        """The tokens of other texts, and the form of each of their types."""
        stream, word_form = self.tokens.split(texts), self.filter.word_form
        own = make_lexicon(stream, word_form, self.tokens.language)
        return stream, as_in_corpus(own, self.tokens.lexicon(word_form))

    def _base_forms(self, typed: Sequence[str]) -> list[str]:
        """The form of each text that is one word, or else "". 良かった is one, and gives 良い."""
        if not typed:
            return []
        stream, forms = self._split(typed)
        is_word = stream.kinds < Kind.PUNCTUATION
        if stream.japanese:
            is_word &= ~among(stream.column("part_of_speech"), _JAPANESE_ENDINGS)
        names = forms.to_pylist()
        each = (ids[is_word[ids]] for ids in np.split(stream.ids, stream.starts[1:-1]))
        return [names[ids[0]] if len(ids) == 1 else "" for ids in each]


@dataclass(frozen=True, eq=False)
class Vocabulary(Stage):
    """The words that the matrices have a row for, in order of first appearance."""

    worth = Worth.BASIC
    words: Words
    min_count: int
    max_vocabulary: int

    def __len__(self) -> int:
        return len(self.word_numbers)

    def __contains__(self, word: object) -> bool:
        return word in self.rows

    @property
    @cached
    def word_numbers(self) -> IntArray:
        """For each row, the word's number. Restored words and phrases are never too rare."""
        everything, rules = self.words.sequence, self.words.verdicts.rules
        protected = among(everything.words, [*rules.keep, *rules.phrases.values()])
        rank = np.where(protected, np.iinfo(np.int64).max, everything.counts)
        frequent = int(np.count_nonzero(rank >= self.min_count))
        return np.sort(largest(rank, min(self.max_vocabulary, frequent)))

    @property
    @cached
    def sequence(self) -> WordSequence:
        return restrict(self.words.sequence, self.word_numbers)

    @property
    @cached_cheap
    def rows(self) -> Mapping[str, int]:
        return {word: row for row, word in enumerate(self.sequence.words.to_pylist())}

    @property
    def counts(self) -> IntArray:
        return self.sequence.counts

    @property
    @cached_cheap
    def term_counts(self) -> csr_array:
        """Shape (rows, documents)."""
        return self.words.term_counts[self.word_numbers]

    @property
    @cached
    def salience(self) -> FloatArray:
        """How telling each word is: frequent, yet concentrated in some of the documents."""
        return self.counts * global_weights(self.term_counts, "log-entropy")

    def name(self, row: int) -> str:
        return self.sequence.words[row].as_py()

    def names(self, rows: IntArray | Sequence[int]) -> list[str]:
        return self.sequence.words.take(np.asarray(rows, np.int64)).to_pylist()

    def reasons(self, types: IntArray) -> IntArray:
        """Why each type of `Verdicts` is in the vocabulary or not, its frequency included."""
        found, everything = self.words.verdicts.reasons[types], self.words.sequence
        dropped = (found == Reason.KEPT) & (self.sequence.of_type[types] < 0)
        counts = everything.counts[everything.of_type[types[dropped]]]
        found[dropped] = np.where(counts < self.min_count, Reason.RARE, Reason.CUT)
        return found

    def require_two_words(self) -> None:
        if len(self) < 2:
            raise InputError("There is only one word to work with. Add text with other words.")
