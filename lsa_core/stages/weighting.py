"""From counts to weights: PPMI for co-occurrence, four weightings for documents."""

import numpy as np
from scipy.sparse import csr_array

from lsa_core.settings import Weighting
from lsa_core.support.arrays import (
    FloatArray,
    IntArray,
    bands,
    in_threads,
    reciprocal,
    stacked,
    with_values,
)

PMI_ROUNDING = 1e-6  # a PMI below this is exactly 0 but for rounding
_CELLS_AT_ONCE = 250_000


def row_sums(matrix: csr_array) -> FloatArray:
    """Summed in double precision, whatever the matrix holds."""

    def sum_band(rows: range) -> FloatArray:
        starts = matrix.indptr[rows.start : rows.stop + 1]
        values = matrix.data[starts[0] : starts[-1]].astype(np.float64)
        filled = starts[:-1] < starts[1:]
        sums = np.zeros(len(rows))
        sums[filled] = np.add.reduceat(values, starts[:-1][filled] - starts[0])
        return sums

    return np.concatenate(list(map(sum_band, bands(matrix.indptr, _CELLS_AT_ONCE))))


def by_row(matrix: csr_array, values: FloatArray) -> FloatArray:
    """For each stored cell, the value of its row."""
    return np.repeat(values.astype(matrix.dtype), np.diff(matrix.indptr))


def ppmi_factors(sums: FloatArray, smoothing: float, shift: float) -> tuple[FloatArray, FloatArray]:
    """A count times its row's and its column's factor is the ratio inside PPMI's logarithm."""
    contexts = sums**smoothing
    return reciprocal(sums) * contexts.sum() / shift, reciprocal(contexts)


def ppmi(counts: csr_array, smoothing: float, shift: float) -> csr_array:
    """max(0, log₂(C[i,j] · N / (S[i] · S[j]^α)) − log₂ k).

    S are the row sums, α the smoothing, N = Σ S^α, and k the shift.
    """
    factors = ppmi_factors(row_sums(counts), smoothing, shift)
    row_factors, column_factors = (own.astype(counts.dtype) for own in factors)

    def weigh_band(rows: range) -> csr_array:
        starts = counts.indptr[rows.start : rows.stop + 1]
        columns = counts.indices[starts[0] : starts[-1]]
        values = np.repeat(row_factors[rows.start : rows.stop], np.diff(starts))
        values *= counts.data[starts[0] : starts[-1]]
        values *= column_factors.take(columns)
        np.log2(values, out=values)
        kept = np.flatnonzero(values > PMI_ROUNDING)
        kept_starts = np.searchsorted(kept, starts - starts[0]).astype(np.int32)
        cells = values.take(kept), columns.take(kept), kept_starts
        return csr_array(cells, shape=(len(rows), counts.shape[1]))

    weighed = in_threads(weigh_band, bands(counts.indptr, _CELLS_AT_ONCE))
    return stacked(weighed, counts.shape, counts.nnz, counts.dtype)


def inverse_document_frequency(holders: IntArray, documents: int) -> FloatArray:
    """ln((1 + n) / (1 + df)) + 1, for n documents of which df hold the word."""
    return np.log((1 + documents) / (1 + holders)) + 1


def global_weights(counts: csr_array, weighting: Weighting) -> FloatArray:
    """How much each word tells documents apart. Shape (words,).

    log-entropy: 1 + Σ p ln p / ln(n + 1), with p the word's share in each of n documents.
    """
    documents = counts.shape[1]
    if weighting == "tfidf":
        return inverse_document_frequency(np.diff(counts.indptr), documents)
    if weighting == "log-entropy":
        shares = counts.data * by_row(counts, reciprocal(row_sums(counts)))
        return 1 + row_sums(with_values(counts, shares * np.log(shares))) / np.log(documents + 1)
    return np.ones(counts.shape[0])


def weight_terms(
    counts: csr_array, weights: FloatArray, weighting: Weighting, unit: bool
) -> csr_array:
    """Local weight × global weight, for documents and queries alike. Shape (words, texts)."""
    local = {"binary": np.sign, "log-entropy": np.log1p}.get(weighting, np.positive)
    values = local(counts.data) * by_row(counts, weights)
    if unit:
        lengths = np.sqrt(np.bincount(counts.indices, values**2, minlength=counts.shape[1]))
        values *= reciprocal(lengths.astype(values.dtype))[counts.indices]
    return with_values(counts, values)
