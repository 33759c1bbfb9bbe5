"""Score documents for a query: by LSA, by keywords (BM25), or by a blend of the two.

A query is an array of word numbers, in which a word may occur more than once.
"""

from collections import Counter
from typing import Literal, get_args

import numpy as np
import pandas as pd
from scipy.sparse import csgraph, csr_array, dok_array

from lsa_core.stages.pipeline import Stages
from lsa_core.stages.query import Term, Terms, read_query, why_missing
from lsa_core.stages.stage import cached
from lsa_core.stages.vocabulary import Vocabulary, Words
from lsa_core.stages.weighting import by_row
from lsa_core.stages.word_parts import Compound, find_compounds
from lsa_core.stages.word_vectors import Svd
from lsa_core.support.arrays import (
    BoolArray,
    FloatArray,
    IntArray,
    largest,
    reciprocal,
    row_lengths,
    unit_rows,
)
from lsa_core.support.messages import InputError
from lsa_core.tokenizing.filter import Reason

Ranking = Literal["blend", "lsa", "keywords"]
RANKINGS: tuple[Ranking, ...] = get_args(Ranking)

_K1, _B = 1.2, 0.75  # BM25's usual constants
_LSA, _KEYWORDS, _ALL_WORDS = 0.7, 0.3, 0.3  # the parts of the blend
_FEEDBACK_DOCUMENTS = 5
_IN_COMPOUND, _IN_OPPOSITE = 0.5, 0.1  # what 採用者 and 不採用 count for, as uses of 採用
_JUST_BELOW = 0.99
_LEAST_COSINE = 0.001  # below this, a document with none of the query's words is no hit
_DOCUMENTS_AT_ONCE = 20_000


def search_documents(stages: Stages, text: str, top: int, rank: Ranking) -> pd.DataFrame:
    terms = read_query(stages.words, text)
    if not terms:
        raise InputError("Type a word.")
    query = known_words(terms)
    check_ranking(rank)
    kept = [term for term in terms if term.reason == Reason.KEPT]
    if rank != "lsa" and (compounds := find_compounds(stages.words, (t.word for t in kept))):
        scores = _score_with_compounds(stages, kept, compounds, rank)
        found = np.append(query, [compound.number for compound in compounds])
        return best_hits(stages.words, found, scores, top)
    # Keywords find rare words too, but LSA knows only the vocabulary.
    usable = np.intersect1d(query, stages.vocabulary.word_numbers) if rank == "lsa" else query
    if not len(usable):
        cause = next((term for term in terms if term.reason == Reason.KEPT), terms[0])
        raise InputError("{reason}", reason=why_missing(stages.vocabulary, cause))
    return best_hits(stages.words, query, score_documents(stages, query, rank), top)


def check_ranking(rank: Ranking) -> None:
    if rank not in RANKINGS:
        raise InputError("The ranking must be one of: {choices}.", choices=", ".join(RANKINGS))


def known_words(terms: Terms) -> IntArray:
    """The query made of those terms that the corpus counts."""
    return np.array([t.number for t in terms if t.reason == Reason.KEPT and t.number >= 0], int)


def words_of(words: Words, document: int) -> IntArray:
    """A document as a query."""
    return words.sequence.tokens[words.sequence.span(document)]


def score_documents(stages: Stages, query: IntArray, rank: Ranking) -> FloatArray:
    """A score for each document; -inf for those that are no hit at all."""
    check_ranking(rank)
    if rank == "lsa":
        return _lsa_scores(stages, query)
    asked, repeats = np.unique(query, return_counts=True)
    return _keywords_or_blend(stages, query, stages.words.term_counts[asked], repeats, rank)


def _score_with_compounds(
    stages: Stages, terms: list[Term], compounds: list[Compound], rank: Ranking
) -> FloatArray:
    """A compound counts as a lesser use of its part, and never outranks an exact match."""
    words, repeats = stages.words, Counter(terms)
    parts = {compound.part for compound in compounds}
    asked = [term for term in repeats if term.number >= 0 or term.word in parts]
    rows = {term.word: row for row, term in enumerate(asked)}

    def count(cells: list[tuple[str, int, float]]) -> csr_array:
        """Shape (asked words, documents), from (asked word, word that counts for it, weight)."""
        weights = dok_array((len(asked), len(words.sequence.words)))
        for word, number, weight in cells:
            weights[rows[word], number] = weight
        return weights.tocsr() @ words.term_counts

    exact = count([(term.word, term.number, 1) for term in asked if term.number >= 0])
    counts = exact + count(
        [(c.part, c.number, _IN_OPPOSITE if c.opposite else _IN_COMPOUND) for c in compounds]
    )
    # In the space, a word that is too rare to have a place is stood in for by its compounds.
    stand_ins = [c.number for c in compounds if not c.opposite and c.part not in stages.vocabulary]
    query = np.array([*known_words(tuple(terms)), *stand_ins], int)
    times = np.array([repeats[term] for term in asked])
    scores = _keywords_or_blend(stages, query, counts, times, rank)

    held_exactly, held = ((table > 0).sum(axis=0) for table in (exact, counts))
    complete, inexact = held_exactly == len(asked), held > held_exactly
    if complete.any() and inexact.any():
        ceiling, best = _JUST_BELOW * scores[complete].min(), scores[inexact].max()
        if best > ceiling > 0:
            scores[inexact] *= ceiling / best
    return scores


def _keywords_or_blend(
    stages: Stages, query: IntArray, counts: csr_array, repeats: IntArray, rank: Ranking
) -> FloatArray:
    keywords, has_all = _bm25(stages.words, counts, repeats)
    if rank == "keywords":
        return np.where(keywords > 0, keywords, -np.inf)
    return _blend(stages, query, keywords, has_all)


def best_hits(words: Words, query: IntArray, scores: FloatArray, top: int) -> pd.DataFrame:
    """Columns: document, score, and matched (the query's words that the document holds)."""
    best = largest(scores, min(top, int(np.isfinite(scores).sum())))
    asked = pd.unique(query)
    held = words.term_counts[asked][:, best].tocsc()
    names = np.array(words.sequence.words.take(asked).to_pylist(), object)
    matched = [tuple(part) for part in np.split(names[held.indices], held.indptr[1:-1])]
    return pd.DataFrame({"document": best, "score": scores[best], "matched": matched[: len(best)]})


def fold_in(stages: Stages, query: IntArray) -> FloatArray:
    """Uᵀq, with q weighted like a document. For a document of the corpus it is a row of V·S."""
    numbers, table = stages.vocabulary.word_numbers, stages.term_document
    places = np.searchsorted(numbers, query)
    rows = places[numbers.take(places, mode="clip") == query]
    counts = np.bincount(rows, minlength=len(numbers)).astype(float)
    weighted = table.weigh(csr_array(counts[:, None]), table.word_weights)
    return weighted.data @ stages.lsa_vectors.svd.axes.left[np.flatnonzero(counts)]


def _lsa_scores(stages: Stages, query: IntArray) -> FloatArray:
    svd, folded = stages.lsa_vectors.svd, fold_in(stages, query)
    if not folded.any():
        raise InputError(
            "These words have no weight on the axes that were kept. "
            "Search by keywords, or raise the number of dimensions."
        )
    shares_word = np.zeros(len(stages.corpus), bool)
    shares_word[stages.words.term_counts[np.unique(query)].indices] = True
    cosines = _cosines(svd, folded) * _linked_to(svd, shares_word)
    related = (cosines >= _LEAST_COSINE) | (shares_word & (_document_lengths(svd) > 0))
    return np.where(related, cosines, -np.inf)


def _blend(
    stages: Stages, query: IntArray, keywords: FloatArray, has_all: FloatArray
) -> FloatArray:
    # Documents with every word of the query come first: LSA cannot tell rare words apart.
    literal = _KEYWORDS * keywords / keywords.max() + _ALL_WORDS * has_all
    svd = stages.lsa_vectors.svd
    try:
        direction = unit_rows(fold_in(stages, query)[None])[0]
    except InputError:  # one document or one word: only the keywords are left to go by
        return np.where(keywords > 0, literal / (_KEYWORDS + _ALL_WORDS), -np.inf)
    linked = _linked_to(svd, keywords > 0)
    first_pass = _LSA * _cosines(svd, direction) * linked + literal
    # The query then moves towards its best hits, each weighted by its score.
    best = largest(first_pass, _FEEDBACK_DOCUMENTS)
    weights = np.maximum(first_pass[best], 0)
    found = np.array([fold_in(stages, words_of(stages.words, document)) for document in best])
    direction = direction + weights @ unit_rows(found) / (weights.sum() or 1)
    cosines = _cosines(svd, direction) * linked
    scores = (_LSA * cosines + literal) / (_LSA + _KEYWORDS + _ALL_WORDS)
    return np.where((keywords > 0) | (cosines >= _LEAST_COSINE), scores, -np.inf)


def _bm25(words: Words, counts: csr_array, repeats: IntArray) -> tuple[FloatArray, FloatArray]:
    """BM25 over all words, rare ones too, and 1 for each document that has the whole query.

    `counts` has a row for each distinct word of the query, which holds it `repeats` times.
    """
    lengths, holders = np.diff(words.sequence.starts), np.diff(counts.indptr)
    idf = np.log(1 + (len(lengths) - holders + 0.5) / (holders + 0.5))
    damping = _K1 * (1 - _B + _B * lengths[counts.indices] / lengths.mean())
    parts = by_row(counts, idf * repeats) * counts.data * (_K1 + 1) / (counts.data + damping)
    matched = np.bincount(counts.indices, minlength=len(lengths))
    scores = np.bincount(counts.indices, parts, len(lengths)).astype(float, copy=False)
    return scores, (matched == len(repeats)).astype(float)


def _cosines(svd: Svd, folded: FloatArray) -> FloatArray:
    """Xᵀ(Uq) is V·S·q, so the document vectors need never be stored."""
    left = svd.axes.left
    direction = unit_rows(folded[None])[0].astype(left.dtype)
    products = svd.table.matrix.T @ (left @ direction)
    return np.clip(products * reciprocal(_document_lengths(svd)), -1, 1).astype(float)


def _linked_to(svd: Svd, documents: BoolArray) -> BoolArray:
    """The documents that some chain of shared words links to these.

    The others' true cosine with them is 0, but an SVD that is approximate, or that cuts between
    two axes of equal strength, can give them any.
    """
    islands = _islands(svd.table.vocabulary)
    return np.isin(islands, islands[documents])


@cached
def _islands(vocabulary: Vocabulary) -> IntArray:
    """A number for each document, the same for all that are linked by shared words."""
    counts = vocabulary.term_counts
    # It is enough to link each document to the first one that has the same word.
    firsts = counts.indices[np.repeat(counts.indptr[:-1], np.diff(counts.indptr))]
    size = counts.shape[1]
    links = csr_array((np.ones(counts.nnz, bool), (firsts, counts.indices)), shape=(size, size))
    return csgraph.connected_components(links, directed=False)[1]


@cached
def _document_lengths(svd: Svd) -> FloatArray:
    left = svd.axes.left
    documents = csr_array(svd.table.matrix.T, dtype=left.dtype)
    starts = range(0, documents.shape[0], _DOCUMENTS_AT_ONCE)
    bands = (documents[start : start + _DOCUMENTS_AT_ONCE] for start in starts)
    return np.concatenate([row_lengths(band @ left) for band in bands])
