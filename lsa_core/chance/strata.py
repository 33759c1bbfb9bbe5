"""Counts by group among cases of like length, which is how the tests allow for length."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from lsa_core.chance.exact_tails import upper_tails
from lsa_core.support.arrays import FloatArray, IntArray, reciprocal

_STRATUM_RATIO = 1.3  # of a stratum's longest case to its shortest, in words
# Where lengths hardly vary, one word more may be the very difference that is sought. Cases that
# are a word or two apart then share a stratum, however short they are.
_FEW_LENGTHS, _SLACK_WORDS = 5, 2


@dataclass(frozen=True)
class Cases:
    """The documents as the tests see them. Documents that belong together are one case."""

    of_document: IntArray  # a number that the documents of one case share
    words: IntArray  # each document's length
    characters: IntArray


def membership(owner: IntArray, count: int) -> csr_array:
    """Shape (len(owner), count), with a 1 for each row's owner. A negative owner is none."""
    rows = np.flatnonzero(owner >= 0)
    return csr_array((np.ones(len(rows), np.int32), (rows, owner[rows])), (len(owner), count))


def presence(counts: csr_array) -> csr_array:
    """1 wherever there is a count."""
    return (counts > 0).astype(np.int32)


class Strata:
    """`items` has shape (items, documents). Documents in no group take no part."""

    def __init__(self, items: csr_array, groups: IntArray, count: int, cases: Cases) -> None:
        grouped = groups >= 0
        case_of = np.full(len(groups), -1)
        keys = cases.of_document[grouped].astype(np.int64) * count + groups[grouped]
        distinct, case_of[grouped] = np.unique(keys, return_inverse=True)
        in_case = membership(case_of, len(distinct))
        words, characters = cases.words @ in_case, cases.characters @ in_case
        self.group_of, self.stratum_of = distinct % count, _strata(words)
        self.items = presence(items @ in_case)  # shape (items, cases)
        in_group = membership(self.group_of, count)
        in_stratum = membership(self.stratum_of, self.stratum_of.max(initial=0) + 1)
        self.found = (self.items @ in_group).toarray().astype(int)  # shape (items, groups)
        self.holders = (self.items @ in_stratum).toarray().astype(int)  # shape (items, strata)
        # Shape (3, groups, strata): the cases, their words and their characters.
        self.amounts = np.array(
            [
                (in_group.T @ (in_stratum * amount[:, None].astype(float))).toarray()
                for amount in (np.ones(len(words)), words, characters)
            ]
        )
        self.sizes = self.amounts[0].sum(axis=0).astype(int)

    def draws(self, sets: FloatArray) -> IntArray:
        """How many cases of each stratum each set of groups counts for. Shape (sets, strata).

        Lengths still differ a little within a stratum. So a set counts for its share of the cases,
        of the words or of the characters, whichever is greatest.
        """
        shares = (sets @ self.amounts) * reciprocal(self.amounts.sum(axis=1, keepdims=True))
        return np.rint(shares.max(axis=0) * self.sizes).astype(int)

    def excess(self, sets: FloatArray) -> tuple[FloatArray, FloatArray]:
        """How many holders each set of groups would have by chance, and its z-score.

        `sets` has shape (sets, groups), with 1 for a member. Both results are (items, sets).
        """
        share = self.draws(sets) / np.maximum(self.sizes, 1)
        expected = self.holders @ share.T
        deviation = np.sqrt(self.spread @ (share * (1 - share)).T)
        return expected, (self.found @ sets.T - expected) * reciprocal(deviation)

    @property
    def spread(self) -> FloatArray:
        """The variance of a sum over each stratum's holders, if a case's value has variance 1."""
        return self.holders * (self.sizes - self.holders) / np.maximum(self.sizes - 1, 1)

    def exact(self, sets: FloatArray, items: IntArray, chosen: IntArray) -> FloatArray:
        """The one-sided p-value of each item in the set chosen for it."""
        found = (self.found[items] * sets[chosen]).sum(axis=1).astype(int)
        return upper_tails(found, self.holders[items], self.draws(sets)[chosen], self.sizes)


def _strata(words: IntArray) -> IntArray:
    """The stratum of each case, from the shortest."""
    lengths = np.unique(words).tolist()
    starts, slack = lengths[:1], _SLACK_WORDS if len(lengths) <= _FEW_LENGTHS else 0
    for length in lengths:
        if length > starts[-1] * _STRATUM_RATIO + slack:
            starts.append(length)
    return np.searchsorted(starts, words, side="right") - 1
