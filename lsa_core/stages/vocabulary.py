"""Two stages: all the words of the text, and the vocabulary of those that are frequent enough.

A word has a *number* among all the words, and a *row* if it is in the vocabulary.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from lsa_core.stages.counting import count_terms
from lsa_core.stages.sequence import WordSequence, collect, restrict
from lsa_core.stages.stage import Stage, cached
from lsa_core.stages.text import Tokens
from lsa_core.stages.weighting import global_weights
from lsa_core.support.arrays import FloatArray, IntArray, largest
from lsa_core.support.messages import InputError
from lsa_core.tokenizing.choices import WordFilter
from lsa_core.tokenizing.filter import Reason, Verdicts, among, judge_tokens


@dataclass(frozen=True, eq=False)
class Words(Stage):
    """Every word that passes the filter, however rare."""

    tokens: Tokens
    filter: WordFilter

    @property
    @cached
    def verdicts(self) -> Verdicts:
        return judge_tokens(self.tokens.stream, self.filter)

    @property
    @cached
    def sequence(self) -> WordSequence:
        return collect(self.verdicts, self.tokens.stream.starts)

    @property
    @cached
    def term_counts(self) -> csr_array:
        """Shape (words, documents)."""
        return count_terms(self.sequence)


@dataclass(frozen=True, eq=False)
class Vocabulary(Stage):
    """The words that the matrices have a row for, in order of first appearance."""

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
    @cached
    def rows(self) -> Mapping[str, int]:
        return {word: row for row, word in enumerate(self.sequence.words.to_pylist())}

    @property
    def counts(self) -> IntArray:
        return self.sequence.counts

    @property
    @cached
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
