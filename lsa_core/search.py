"""Find and compare documents: by LSA, by keywords (BM25), or by a blend of the two."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from lsa_core.analysis import Analysis
from lsa_core.space import Space
from lsa_core.stages.query import Term, read_query, read_terms, why_missing
from lsa_core.stages.weighting import by_row
from lsa_core.support.arrays import (
    FloatArray,
    IntArray,
    largest,
    reciprocal,
    row_lengths,
    unit_rows,
)
from lsa_core.support.messages import InputError
from lsa_core.tokenizing.filter import Reason

RANKINGS = ("blend", "lsa", "keywords")
MAX_COMPARED_TEXTS = 200

_K1, _B = 1.2, 0.75  # BM25's usual constants
_LSA, _KEYWORDS, _ALL_WORDS = 0.7, 0.3, 0.3  # the parts of the blend
_FEEDBACK_DOCUMENTS = 5
_LSA_BETWEEN_TEXTS = 0.3
_DOCUMENTS_AT_ONCE = 20_000


def search(analysis: Analysis, query: str, top: int, rank: str) -> pd.DataFrame:
    terms = read_query(analysis, query)
    if not terms:
        raise InputError("Type a word.")
    numbers = _known(terms)
    if not len(numbers) or (rank == "lsa" and not np.isin(numbers, analysis.chosen).any()):
        cause = min(terms, key=lambda term: term.reason != Reason.KEPT)
        raise InputError("{reason}", reason=why_missing(analysis, cause))
    return _hits(analysis, numbers, _scores(analysis, numbers, rank), top)


def similar_documents(
    analysis: Analysis, document: int, top: int = 10, rank: str = "blend"
) -> pd.DataFrame:
    """Like `Analysis.search`, with one of the documents as the query."""
    document = analysis.check_document(document)
    numbers = _words_of(analysis, document)
    if not len(numbers):
        raise InputError("That document has no kept words. Choose another.")
    scores = _scores(analysis, numbers, rank)
    scores[document] = -np.inf
    return _hits(analysis, numbers, scores, top)


def similarity_table(analysis: Analysis, texts: Sequence[str], rank: str = "blend") -> FloatArray:
    """Cosines between texts from outside the corpus. Shape (texts, texts).

    `keywords` compares tf-idf vectors, in which a word that the corpus lacks counts as rare.
    """
    _check_ranking(rank)
    if not 2 <= len(texts) <= MAX_COMPARED_TEXTS:
        raise InputError("Give from 2 to {limit} texts, one a line.", limit=MAX_COMPARED_TEXTS)
    terms = read_terms(analysis, texts)
    bags = [Counter((t.word, t.number) for t in text if t.reason == Reason.KEPT) for text in terms]
    for line, bag in enumerate(bags, 1):
        if not bag:
            raise InputError("Text {number} has no kept words. Remove it or add some.", number=line)
    counts = pd.DataFrame([dict(bag) for bag in bags]).fillna(0)
    spread = np.append(np.diff(analysis.all_term_counts.indptr), 0)[[n for _word, n in counts]]
    idf = np.log((1 + len(analysis.corpus)) / (1 + spread)) + 1
    vectors = unit_rows(np.log1p(counts.to_numpy()) * idf)
    keywords = vectors @ vectors.T
    if rank == "keywords":
        return keywords
    space = analysis.space("lsa")
    folded = unit_rows(np.array([_fold_in(space, _known(text)) for text in terms]))
    # Where the space knows none of a text's words, it has no say in the blend.
    known = folded.any(axis=1)
    share = 1 if rank == "lsa" else _LSA_BETWEEN_TEXTS * np.outer(known, known)
    return share * (folded @ folded.T) + (1 - share) * keywords


def _check_ranking(rank: str) -> None:
    if rank not in RANKINGS:
        raise InputError("The ranking must be one of: {choices}.", choices=", ".join(RANKINGS))


def _known(terms: list[Term]) -> IntArray:
    return np.array([t.number for t in terms if t.reason == Reason.KEPT and t.number >= 0], int)


def _scores(analysis: Analysis, numbers: IntArray, rank: str) -> FloatArray:
    """A score for each document; -inf for those that are no hit at all."""
    _check_ranking(rank)
    if rank == "lsa":
        space = analysis.space("lsa")
        query = _fold_in(space, numbers)
        if not query.any():
            raise InputError(
                "These words have no weight on the axes that were kept. "
                "Search by keywords, or raise the number of dimensions."
            )
        return np.where(_document_lengths(space) > 0, _cosines(space, query), -np.inf)

    keywords, has_all = _bm25(analysis, numbers)
    if rank == "keywords":
        return np.where(keywords > 0, keywords, -np.inf)
    # Documents with every word of the query come first: LSA cannot tell rare words apart.
    literal = _KEYWORDS * keywords / keywords.max() + _ALL_WORDS * has_all
    try:
        space = analysis.space("lsa")
    except InputError:  # one document or one word: only the keywords are left to go by
        return np.where(keywords > 0, literal / (_KEYWORDS + _ALL_WORDS), -np.inf)
    query = unit_rows(_fold_in(space, numbers)[None])[0]
    first_pass = _LSA * _cosines(space, query) + literal
    best = largest(first_pass, _FEEDBACK_DOCUMENTS)
    weights = np.maximum(first_pass[best], 0)
    found = np.array([_fold_in(space, _words_of(analysis, document)) for document in best])
    query = query + weights @ unit_rows(found) / max(weights.sum(), 1e-12)
    scores = (_LSA * _cosines(space, query) + literal) / (_LSA + _KEYWORDS + _ALL_WORDS)
    return np.where((keywords > 0) | (_document_lengths(space) > 0), scores, -np.inf)


def _words_of(analysis: Analysis, document: int) -> IntArray:
    words = analysis.everything
    return words.tokens[words.starts[document] : words.starts[document + 1]]


def _bm25(analysis: Analysis, numbers: IntArray) -> tuple[FloatArray, FloatArray]:
    """BM25 over all words, rare ones too, and 1 for each document that has the whole query."""
    words, repeats = np.unique(numbers, return_counts=True)
    counts = analysis.all_term_counts[words]
    lengths, spread = np.diff(analysis.everything.starts), np.diff(counts.indptr)
    idf = np.log(1 + (len(lengths) - spread + 0.5) / (spread + 0.5))
    damping = _K1 * (1 - _B + _B * lengths[counts.indices] / lengths.mean())
    parts = by_row(counts, idf * repeats) * counts.data * (_K1 + 1) / (counts.data + damping)
    matched = np.bincount(counts.indices, minlength=len(lengths))
    scores: FloatArray = np.bincount(counts.indices, parts, len(lengths))  # type: ignore[assignment]
    return scores, (matched == len(words)).astype(float)


def _fold_in(space: Space, numbers: IntArray) -> FloatArray:
    """Uᵀq for a text given as word numbers. For a document of the corpus it is a row of V·S."""
    analysis = space.analysis
    places = np.searchsorted(analysis.chosen, numbers)
    rows = places[analysis.chosen.take(places, mode="clip") == numbers]
    counts = np.bincount(rows, minlength=len(analysis.chosen)).astype(float)
    used = np.flatnonzero(counts)
    return analysis.weigh(csr_array(counts[:, None])).data @ space.axes.left[used]


def _cosines(space: Space, query: FloatArray) -> FloatArray:
    """Xᵀ(Uq) is V·S·q, so the document vectors need never be stored."""
    left = space.axes.left
    direction = unit_rows(query[None])[0].astype(left.dtype)
    products = space.matrix.T @ (left @ direction)
    return np.clip(products * reciprocal(_document_lengths(space)), -1, 1).astype(float)


def _document_lengths(space: Space) -> FloatArray:
    def measure() -> FloatArray:
        documents = csr_array(space.matrix.T, dtype=space.axes.left.dtype)
        starts = range(0, documents.shape[0], _DOCUMENTS_AT_ONCE)
        bands = (documents[start : start + _DOCUMENTS_AT_ONCE] for start in starts)
        return np.concatenate([row_lengths(band @ space.axes.left) for band in bands])

    return space.analysis.stage("lsa-axes", "document lengths", measure)


def _hits(analysis: Analysis, numbers: IntArray, scores: FloatArray, top: int) -> pd.DataFrame:
    best = largest(scores, min(top, int(np.isfinite(scores).sum())))
    asked = pd.unique(numbers)
    held = analysis.all_term_counts[asked][:, best].tocsc()
    names = np.array(analysis.everything.words.take(asked).to_pylist(), object)
    matched = [tuple(part) for part in np.split(names[held.indices], held.indptr[1:-1])]
    return pd.DataFrame({"document": best, "score": scores[best], "matched": matched[: len(best)]})
