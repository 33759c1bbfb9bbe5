"""Whether what a space shows is more than chance, judged by shuffling the text's words.

A shuffled copy keeps every word's count and every document's length, and nothing else. If the text
is itself random, it is as likely as any of its n copies to score highest. So a test that asks it to
beat them all errs in at most 1 run of n + 1, whatever is scored.
"""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array
from scipy.special import kl_div

from lsa_core.stages.counting import count_pairs
from lsa_core.stages.stage import cached
from lsa_core.stages.weighting import row_sums
from lsa_core.stages.word_tables import Ppmi, TermDocument
from lsa_core.support.arrays import (
    NOISE,
    BoolArray,
    FloatArray,
    IntArray,
    largest,
    reciprocal,
    with_values,
)
from lsa_core.support.messages import Message
from lsa_core.support.progress import step

Table = Ppmi | TermDocument

_COPIES = 79
_FALSE_SHARE = 0.05  # of the words that pass as alike, about so many may do so by chance
# Each copy is counted anew, so a long text gets fewer when a word's neighbours are tested.
_LONG_TEXT_COPIES, _LONG_TEXT_TOKENS = 19, 200_000
# Every map asks whether its text has structure, so that test reads only a part of a long text.
_PASSAGES, _PASSAGE_TOKENS, _FREQUENT_WORDS = 40, 250, 150


def is_long(table: Table) -> bool:
    return len(table.vocabulary.sequence.tokens) >= _LONG_TEXT_TOKENS


@cached
def alike_beyond_chance(table: Table, row: int) -> BoolArray:
    """For each word, whether its row of the table is more like word `row`'s than chance explains.

    The copies shuffle only this word, so the other words keep their real likeness to each other.
    A word may pass by any of the `_measures`. In a text without structure, none passes.
    """
    if not has_structure(table):
        return np.zeros(len(table.vocabulary), bool)
    tokens, random = table.vocabulary.sequence.tokens, np.random.default_rng(0)
    copies = _LONG_TEXT_COPIES if is_long(table) else _COPIES
    found = [_measures(table, tokens, row)]
    for done in range(copies):
        with step(Message("Comparing with shuffled text"), done / copies):
            found.append(_measures(table, _strewn(tokens, row, random), row))
    cosines, *others = np.stack(found, axis=1)
    scores = [_standardised(cosines), *others]
    return np.logical_or.reduce([_discoveries(one, _FALSE_SHARE / len(scores)) for one in scores])


@cached
def has_structure(table: Table) -> bool:
    """Whether frequent words meet more unevenly than in every shuffled copy of the text."""
    sequence = table.vocabulary.sequence
    places = _sampled_places(len(sequence.tokens))
    tokens = sequence.tokens[places]
    frequent = largest(np.bincount(tokens), _FREQUENT_WORDS)
    # The frequent words are numbered from 0, and all others share the next number.
    numbers = np.full(len(table.vocabulary), len(frequent), np.int32)
    numbers[frequent] = np.arange(len(frequent))
    tokens, random = numbers[tokens], np.random.default_rng(0)
    count_meetings = _meeting_counter(table, places, len(frequent) + 1)
    real = _unevenness(count_meetings(tokens))
    return all(
        real > _unevenness(count_meetings(random.permutation(tokens))) + NOISE
        for _copy in range(_COPIES)
    )


def _strewn(tokens: IntArray, word: int, random: np.random.Generator) -> IntArray:
    """The text with each use of one word moved to a random place, and what stood there swapped."""
    old = np.flatnonzero(tokens == word)
    new = random.choice(len(tokens), len(old), replace=False)
    moved, displaced = tokens.copy(), tokens[new]
    moved[np.setdiff1d(old, new, assume_unique=True)] = displaced[displaced != word]
    moved[new] = word
    return moved


def _measures(table: Table, tokens: IntArray, row: int) -> FloatArray:
    """How like word `row` each word is, if the text were `tokens`. Shape (measures, words).

    The cosine suits frequent words, and shared columns suit rarer ones. Standing together is a
    third measure for PPMI, where two words share no column by that.
    """
    if isinstance(table, TermDocument):
        matrix = table.rearranged(tokens)
        return np.array([_row_cosines(matrix, row), _shared_columns(matrix, row)])
    counts = table.cooccurrence.rearranged(tokens)
    matrix = table.weigh(counts)
    together = _excess(counts[[row]].toarray()[0], row_sums(counts), row)
    return np.array([_row_cosines(matrix, row), _shared_columns(matrix, row), together])


def _row_cosines(matrix: csr_array, row: int) -> FloatArray:
    """Each word's cosine with word `row`, before the SVD; 0 for that word itself."""
    scales = reciprocal(np.sqrt(row_sums(with_values(matrix, matrix.data**2))))
    cosines = matrix @ matrix[[row]].toarray()[0] * scales * scales[row]
    cosines[row] = 0
    return cosines


def _standardised(cosines: FloatArray) -> FloatArray:
    """Each word (a column) against its own values, since frequent words are alike in any text."""
    spread = cosines.std(axis=0)
    # Adding the usual spread keeps a rare word's one lucky meeting from looking enormous.
    return (cosines - cosines.mean(axis=0)) / (spread + spread.mean() + NOISE)


def _shared_columns(matrix: csr_array, row: int) -> FloatArray:
    filled = with_values(matrix, np.ones_like(matrix.data))
    return _excess(filled @ filled[[row]].toarray()[0], np.diff(matrix.indptr).astype(float), row)


def _excess(seen: FloatArray, sizes: FloatArray, row: int) -> FloatArray:
    """How far each count exceeds its part of the total, shared out by `sizes`. Word `row` is left
    out. The result is the signed root of the Poisson deviance, which reads like a z-score."""
    seen[row] = sizes[row] = 0
    expected = sizes * float(seen.sum()) / max(sizes.sum(), 1) + NOISE
    return np.sign(seen - expected) * np.sqrt(2 * np.maximum(kl_div(seen, expected), 0))


def _discoveries(scores: FloatArray, share: float) -> BoolArray:
    """Which words score too high for chance. Row 0 is the text's, and the others its copies'.

    The bar is the lowest at which an average copy passes at most `share` times as many words as
    the text does. That allows for the number of words that were tried.
    """
    bars, by_chance = np.sort(scores[0])[::-1], np.sort(scores[1:], axis=None)
    false = (1 + len(by_chance) - np.searchsorted(by_chance, bars - NOISE)) / len(scores)
    allowed = bars[false <= share * np.arange(1, len(bars) + 1)]
    return scores[0] >= allowed.min(initial=np.inf)


def _sampled_places(tokens: int) -> IntArray:
    """All places of a short text, or evenly spaced passages of a longer one."""
    if tokens <= _PASSAGES * _PASSAGE_TOKENS:
        return np.arange(tokens)
    starts = np.linspace(0, tokens - _PASSAGE_TOKENS, _PASSAGES, dtype=int)
    return (starts[:, None] + np.arange(_PASSAGE_TOKENS)).ravel()


def _meeting_counter(
    table: Table, places: IntArray, words: int
) -> Callable[[IntArray], FloatArray]:
    """A function from the words at `places` to how often each pair meets, shape (words, words).

    Words meet as the table counts them: within the window, or in a document.
    """
    if isinstance(table, Ppmi):
        segments = table.cooccurrence.segments[places]
        reach = range(1, table.cooccurrence.window + 1)
        firsts = [np.flatnonzero(segments[:-gap] == segments[gap:]) for gap in reach]
        left = np.concatenate(firsts)
        right = np.concatenate([first + gap for first, gap in zip(firsts, reach, strict=True)])

        def in_windows(tokens: IntArray) -> FloatArray:
            cells = np.bincount(tokens[left] * words + tokens[right], minlength=words * words)
            pairs = cells.reshape(words, words).astype(float)
            return pairs + pairs.T

        return in_windows

    starts = table.vocabulary.sequence.starts
    documents = np.unique(np.searchsorted(starts, places, "right"), return_inverse=True)[1]

    def in_documents(tokens: IntArray) -> FloatArray:
        counts = count_pairs(tokens, documents.astype(np.int32), (words, int(documents[-1]) + 1))
        return (counts @ counts.T).toarray().astype(float)

    return in_documents


def _unevenness(meetings: FloatArray) -> float:
    """The mutual information of two different words that meet: 0 if they pair off evenly."""
    np.fill_diagonal(meetings, 0)
    sums, total = meetings.sum(axis=1), max(meetings.sum(), 1)
    first, second = np.nonzero(meetings)
    seen = meetings[first, second]
    return float((seen * np.log(seen * total / (sums[first] * sums[second]))).sum() / total)
