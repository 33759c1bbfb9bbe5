"""The sentences that show a theme."""

import numpy as np

from lsa_core.analysis import Analysis
from lsa_core.passages import Passage, best_passage, passage, sentence_around, sentence_starts
from lsa_core.support.arrays import FloatArray, IntArray
from lsa_core.themes import Themes

_CANDIDATES = 40  # the most typical documents, from which the typical sentences are taken
_IDEAL_WORDS = 6  # a shorter sentence gains nothing by being short
_MOST_TOKENS = 32  # of a longer sentence, only the part from its first marked word is quoted
_TOKENS_BEFORE = 8


def theme_passage(themes: Themes, theme: int, document: int) -> Passage:
    """The sentence of a document that speaks most of the theme, with the theme's words marked."""
    analysis = Analysis(themes.stages)
    _score, marked = _best_sentence(analysis, themes.word_weights(theme), document)
    return _quote(analysis, document, marked)


def typical_passages(themes: Themes, theme: int, count: int = 3) -> list[Passage]:
    """Different sentences from the theme's most typical documents, the most telling first."""
    analysis, weights = Analysis(themes.stages), themes.word_weights(theme)
    documents = themes.documents(theme)[:_CANDIDATES].tolist()
    best = {document: _best_sentence(analysis, weights, document) for document in documents}
    found: dict[str, Passage] = {}
    for document in sorted(best, key=lambda document: -best[document][0]):
        if len(found) < count:
            quoted = _quote(analysis, document, best[document][1])
            found.setdefault(quoted.text.strip("…").casefold(), quoted)
    return list(found.values())


def _best_sentence(
    analysis: Analysis, weights: FloatArray, document: int
) -> tuple[float, IntArray]:
    """Its score, and the stream positions of the theme's words in it."""
    sequence = analysis.stages.words.sequence
    span = sequence.span(document)
    words, positions = sequence.tokens[span], sequence.positions[span]
    if not weights[words].any():
        return 0.0, positions[:0]
    sentences = np.searchsorted(sentence_starts(analysis, document), positions, side="right")
    # A word that is repeated within a sentence counts once.
    first_uses = np.unique(sentences * len(weights) + words, return_index=True)[1]
    evidence = np.bincount(sentences[first_uses], weights[words[first_uses]])
    scores = evidence / np.sqrt(np.maximum(np.bincount(sentences), _IDEAL_WORDS))
    return float(scores.max()), positions[(sentences == scores.argmax()) & (weights[words] > 0)]


def _quote(analysis: Analysis, document: int, marked: IntArray) -> Passage:
    if not len(marked):
        return best_passage(analysis, document, ())
    first, end = sentence_around(analysis, int(marked[0]))
    is_whole = end - first <= _MOST_TOKENS
    if not is_whole:
        first = max(first, int(marked[0]) - _TOKENS_BEFORE)
        end = min(end, first + _MOST_TOKENS)
    # Marking the first and last tokens sets the extent. Those two marks are then left out.
    places = [first, *marked[marked < end].tolist(), end - 1]
    quoted = passage(analysis, [(place, 0) for place in places], margin=0)
    text = quoted.text[: quoted.marks[-1][1]] if is_whole else quoted.text  # no … after a full stop
    return quoted._replace(text=text, marks=quoted.marks[1:-1])
