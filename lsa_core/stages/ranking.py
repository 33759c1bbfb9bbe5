"""Rank documents for a query: by LSA, by keywords (BM25), or by a blend of the two."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

import numpy as np

from lsa_core.stages.blending import Blend, best_documents, blend
from lsa_core.stages.bm25 import bm25
from lsa_core.stages.folding import lsa_scores
from lsa_core.stages.keywords import Keywords, Kinship, find_keywords
from lsa_core.stages.pipeline import Stages
from lsa_core.stages.query import Term, known_words, read_query, why_missing
from lsa_core.stages.title_matches import Naming, namings
from lsa_core.stages.vocabulary import Words
from lsa_core.support.arrays import FloatArray, IntArray
from lsa_core.support.messages import InputError
from lsa_core.tokenizing.filter import Reason

Ranking = Literal["blend", "lsa", "keywords"]
RANKINGS: tuple[Ranking, ...] = get_args(Ranking)

_JUST_BELOW = 0.99  # of the lowest exact match's score: the most that a compound's may reach
_FULL_SCORE = 3  # in the blend: 1 for relevance, 1 for every word in some form, 1 for each exactly


class Ranked(NamedTuple):
    """The hits, the best first, and what they were found by."""

    documents: IntArray
    scores: FloatArray
    named: IntArray  # a `Naming` for each hit
    keywords: Keywords
    blended: Blend | None = None


def check_ranking(rank: Ranking) -> None:
    if rank not in RANKINGS:
        raise InputError("The ranking must be one of: {choices}.", choices=", ".join(RANKINGS))


def keywords_for(words: Words, terms: Sequence[Term], rank: Ranking) -> Keywords:
    """What a ranking looks for when these terms are typed."""
    return find_keywords(words, terms, compounds=rank != "lsa", broadly=rank == "blend")


def rank_for_text(stages: Stages, text: str, top: int, rank: Ranking) -> Ranked:
    terms = read_query(stages.words, text)
    if not terms:
        raise InputError("Type a word.")
    check_ranking(rank)
    keywords = keywords_for(stages.words, terms, rank)
    # Keywords find rare words too, but LSA knows only the vocabulary.
    if not any(rank != "lsa" or word in stages.vocabulary for word in keywords.repeats):
        cause = next((term for term in terms if term.reason == Reason.KEPT), terms[0])
        raise InputError("{reason}", reason=why_missing(stages.vocabulary, cause))
    scores, blended = _scores(stages, terms, keywords, rank)
    named: IntArray = np.zeros(len(scores), int)
    if rank == "blend":
        # Half is enough, since a word out of its context may be read as another.
        holds_half = 2 * keywords.held(*Kinship) >= len(keywords.repeats)
        named = namings(stages.corpus.texts, text, np.flatnonzero(holds_half))
    # A document that the query names goes before all others, and so has the highest score.
    best = best_documents(scores + named, top)
    shown = np.where(named[best] == Naming.NONE, scores[best], 1)
    return Ranked(best, shown, named[best], keywords, blended)


def rank_for_document(stages: Stages, document: int, top: int, rank: Ranking) -> Ranked:
    """With a document as the query, and left out of the hits."""
    check_ranking(rank)
    sequence = stages.words.sequence
    numbers = sequence.tokens[sequence.span(document)]
    if not len(numbers):
        raise InputError("That document has no kept words. Choose another.")
    pairs = zip(sequence.words.take(numbers).to_pylist(), numbers.tolist(), strict=True)
    terms = [Term(word, Reason.KEPT, number) for word, number in pairs]
    keywords = find_keywords(stages.words, terms)
    scores, blended = _scores(stages, terms, keywords, rank)
    scores[document] = -np.inf
    best = best_documents(scores, top)
    return Ranked(best, scores[best], np.zeros(len(best), int), keywords, blended)


def _scores(
    stages: Stages, terms: Sequence[Term], keywords: Keywords, rank: Ranking
) -> tuple[FloatArray, Blend | None]:
    """A score for each document; -inf for those that are no hit at all."""
    if rank == "lsa":
        return lsa_scores(stages, known_words(terms)), None
    if rank == "keywords":
        return _keyword_scores(stages.words, keywords), None
    blended = blend(stages, keywords)
    return _literal_matches_first(blended, keywords), blended


def _keyword_scores(words: Words, keywords: Keywords) -> FloatArray:
    """A compound counts as a lesser use of its part, and never outranks an exact match."""
    scores = bm25(keywords.counts, keywords.times, words.sequence.starts).astype(float)
    complete = keywords.all_held(Kinship.SAME)
    inexact = keywords.held(*Kinship) > keywords.held(Kinship.SAME)
    if complete.any() and inexact.any():
        ceiling, best = _JUST_BELOW * scores[complete].min(), scores[inexact].max()
        if best > ceiling:
            scores[inexact] *= ceiling / best
    return np.where(scores > 0, scores, -np.inf)


def _literal_matches_first(blended: Blend, keywords: Keywords) -> FloatArray:
    """Documents with every word of the query lead, then those with every word in some form.

    Among the foremost, the best by the query's own words comes first: someone who looks for one
    particular document should not lose it to a crowd of documents that are like each other.
    """
    in_some_form = keywords.all_held(Kinship.SAME, Kinship.STEM, Kinship.COMPOUND)
    tiers = in_some_form.astype(int) + keywords.all_held(Kinship.SAME)
    literal = tiers + blended.keyword_scores
    relevance = np.where(literal == literal.max(), 1, blended.relevance)
    return (tiers + relevance) / _FULL_SCORE
