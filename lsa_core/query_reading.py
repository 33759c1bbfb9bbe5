"""How a typed query is understood: as a formula or as text, and without which of its words."""

from collections import defaultdict
from collections.abc import Sequence

from lsa_core.space import signed_words
from lsa_core.stages.pipeline import Stages
from lsa_core.stages.query import Term, read_query, why_missing
from lsa_core.stages.ranking import Ranking, keywords_for
from lsa_core.stages.vocabulary import Words
from lsa_core.support.messages import Message
from lsa_core.support.naming import listing
from lsa_core.tokenizing.filter import REASONS, Reason

_EXPLAINED_WORDS = 3  # unusable words that get a sentence each; the others share one
_LISTED_WORDS = 20
_LONGEST_NEAR_FORMULA = 60  # characters; in a longer text, nobody means a dash as a minus


def is_formula(words: Words, text: str) -> bool:
    """Whether the text is single words with signs between them, as in `king - man + woman`."""
    parts = [part for _sign, part in signed_words(text)]
    if len(parts) < 2:
        return False
    whole = read_query(words, text)
    if len(whole) == 1 and whole[0].number >= 0:  # a word with a sign in it, such as Ｗｉ－Ｆｉ
        return False
    return all(_is_one_word(words, part) for part in parts)


def query_notices(stages: Stages, text: str, rank: Ranking = "blend") -> list[Message]:
    """What a search makes no use of, and why. Empty if it can use nothing, and so refuses."""
    terms = list(dict.fromkeys(read_query(stages.words, text)))
    found = keywords_for(stages.words, terms, rank).repeats
    used = {t for t in terms if t.word in (stages.vocabulary if rank == "lsa" else found)}
    if not used:
        return []
    kept = [term for term in terms if term.reason == Reason.KEPT]
    unusable = [term for term in kept if term not in used]
    keywords = [term for term in terms if term in used and term.word not in stages.vocabulary]

    notices = _dropped_notices([t for t in terms if t.reason != Reason.DIGITS or t not in used])
    notices += [why_missing(stages.vocabulary, term) for term in unusable[:_EXPLAINED_WORDS]]
    if others := unusable[_EXPLAINED_WORDS:]:
        notices.append(Message("Also left out of the query: {words}.", words=_listed(others)))
    if keywords and rank == "blend":
        notices.append(
            Message(
                "Not in the vocabulary, so they count as keywords only: {words}",
                words=_listed(keywords),
            )
        )
    has_signs = len(signed_words(text)) > 1 and len(kept) > 1
    if has_signs and len(text) <= _LONGEST_NEAR_FORMULA:
        notices.append(Message("Read as a phrase: + and − work only between single, known words."))
    return notices


def formula_notices(words: Words, formula: str) -> list[Message]:
    """What is dropped from the words of a formula, as the ない of よくない may be."""
    terms = (term for _sign, part in signed_words(formula) for term in read_query(words, part))
    return _dropped_notices(list(dict.fromkeys(terms)))


def _is_one_word(words: Words, text: str) -> bool:
    """Without spaces a word may bring endings that are dropped, as 走った does."""
    terms = read_query(words, text)
    if " " in text:
        return len(terms) == 1
    return sum(term.reason == Reason.KEPT for term in terms) <= 1


def _dropped_notices(terms: Sequence[Term]) -> list[Message]:
    by_reason = defaultdict(list)
    for term in terms:
        if term.reason != Reason.KEPT:
            by_reason[term.reason].append(term)
    return [
        Message(
            "Left out of the query ({reason}): {words}.",
            reason=REASONS[reason],
            words=_listed(dropped),
        )
        for reason, dropped in by_reason.items()
    ]


def _listed(terms: Sequence[Term]) -> str:
    return listing((term.word for term in terms), _LISTED_WORDS)
