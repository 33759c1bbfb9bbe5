"""The table of hits, with why each was found."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lsa_core.stages.keywords import Kinship, Match
from lsa_core.stages.ranking import Ranked
from lsa_core.stages.title_matches import Naming
from lsa_core.stages.vocabulary import Words
from lsa_core.support.messages import _
from lsa_core.support.naming import listing

_RELATED_WORDS = 3
_LISTED_WORDS = 6


def hits_table(words: Words, ranked: Ranked, explain: bool) -> pd.DataFrame:
    """Columns: document, score, matched and, with `explain`, related and why."""
    matches = ranked.keywords.matches_in(ranked.documents)
    matched = [tuple(dict.fromkeys(match.word for match in held)) for held in matches]
    table = pd.DataFrame({"document": ranked.documents, "score": ranked.scores, "matched": matched})
    if not explain:
        return table
    related = _related_words(words, ranked)
    why = [_why(*hit) for hit in zip(map(Naming, ranked.named), matches, related, strict=True)]
    return table.assign(related=pd.Series(related, dtype=object), why=pd.Series(why, dtype=str))


def _related_words(words: Words, ranked: Ranked) -> list[tuple[str, ...]]:
    """For each hit that lacks part of the query, the lent words that it shares with a best hit."""
    if ranked.blended is None:
        return [()] * len(ranked.documents)
    best, lent = ranked.blended.best_hits, ranked.blended.lent_words
    lent = lent[~np.isin(lent, [match.number for match in ranked.keywords.matches])]
    names, uses = words.sequence.words.take(lent).to_pylist(), words.term_counts[lent]
    held, in_best = (uses[:, documents].toarray().T > 0 for documents in (ranked.documents, best))
    # A hit may be one of the best itself, and shares nothing with itself.
    in_other_best = (ranked.documents[:, None] != best) @ in_best
    incomplete = ~ranked.keywords.all_held(*Kinship)[ranked.documents]
    shared = held & in_other_best & incomplete[:, None]
    return [tuple(names[i] for i in np.flatnonzero(row)[:_RELATED_WORDS]) for row in shared]


def _why(naming: Naming, matches: list[Match], related: tuple[str, ...]) -> str:
    if naming == Naming.WHOLE_TEXT:
        return _("Is the same as the query.")
    if naming == Naming.TITLE:
        return _("Begins with the query.")
    exact = [match.word for match in matches if match.kinship == Kinship.SAME]
    others = [match for match in matches if match.keyword not in exact and match.word not in exact]
    of_stem = [match.word for match in others if match.kinship == Kinship.STEM]
    compounds = [match.word for match in others if match.kinship != Kinship.STEM]
    sentences = []
    if exact:
        sentences.append(_("Query words: {words}.", words=_listed(exact)))
    if of_stem:
        sentences.append(_("Same stem: {words}.", words=_listed(of_stem)))
    if compounds:
        sentences.append(_("In compounds: {words}.", words=_listed(compounds)))
    if related:
        sentences.append(_("Shares with the best hits: {words}.", words=_listed(related)))
    return " ".join(sentences) or _("Found by LSA alone.")


def _listed(words: Sequence[str]) -> str:
    return listing(dict.fromkeys(words), _LISTED_WORDS)
