"""A word's uses: the different sentences that hold it, and the words around it in each."""

from dataclasses import dataclass

import numpy as np

from lsa_core.analysis import Analysis
from lsa_core.passages import Passage, extent, sentence_around, word_spans
from lsa_core.stages.counting import segments
from lsa_core.stages.vocabulary import Vocabulary
from lsa_core.support.arrays import BoolArray, IntArray
from lsa_core.tokenizing.stream import Kind

REACH = 10  # kept words on each side, within the sentence
LEAST_NEIGHBOURS = 2
MOST_USES = 200
_LEAST_SAME_WORDS = 3  # for two sentences that differ by one word to count as one
_SAME_OVERLAP = 0.5  # two contexts that share so much of all their words count as one


@dataclass(frozen=True)
class Sentences:
    """Three numbers for each kept token."""

    tokens: IntArray  # its word's row
    numbers: IntArray  # its sentence
    positions: IntArray  # its place in the stream


@dataclass(frozen=True)
class Contexts:
    positions: IntArray  # where each use stands in the stream
    neighbours: IntArray  # the rows of all the words around the uses
    holds: BoolArray  # shape (uses, neighbours)


def different_sentences(vocabulary: Vocabulary) -> Sentences:
    """The text without the sentences that have an earlier one's kept words, or all but one."""
    sequence = vocabulary.sequence
    numbers = segments(sequence, vocabulary.words.tokens.stream, cross_sentences=False)
    firsts = np.flatnonzero(np.diff(numbers, prepend=-1))
    lengths = np.diff(firsts, append=len(numbers))
    sentence_of = np.repeat(np.arange(len(firsts)), lengths)

    # With a random number for each word, a sum stands for its words. Each token gives two keys:
    # its whole sentence and, if enough is left, the sentence without it.
    codes = np.random.default_rng(0).integers(2**64, size=len(vocabulary), dtype=np.uint64)
    whole = np.add.reduceat(codes[sequence.tokens], firsts)[sentence_of]
    is_long = lengths[sentence_of] > _LEAST_SAME_WORDS
    keys = np.column_stack([whole, whole - codes[sequence.tokens] * is_long]).ravel()
    holders = np.repeat(sentence_of, 2)
    _keys, first_seen, same = np.unique(keys, return_index=True, return_inverse=True)
    kept = ~np.isin(sentence_of, holders[holders[first_seen][same] < holders])
    return Sentences(sequence.tokens[kept], numbers[kept], sequence.positions[kept])


def contexts_of(text: Sentences, row: int) -> Contexts:
    """One use for each sentence, without near repeats. Of too many, some from all over the text."""
    places = np.flatnonzero(text.tokens == row)
    places = places[np.diff(text.numbers[places], prepend=-1) > 0]
    if len(places) > MOST_USES:
        places = places[np.arange(MOST_USES) * len(places) // MOST_USES]

    # A place beyond either end of the text repeats the word at that end, which changes nothing.
    around = np.clip(places[:, None] + np.arange(-REACH, REACH + 1), 0, len(text.tokens) - 1)
    words = text.tokens[around]
    counted = (text.numbers[around] == text.numbers[places, None]) & (words != row)
    neighbours, columns = np.unique(words[counted], return_inverse=True)
    holds = np.zeros((len(places), len(neighbours)), bool)
    holds[np.nonzero(counted)[0], columns] = True

    kept = _different(holds)
    used = holds[kept].any(axis=0)
    return Contexts(text.positions[places[kept]], neighbours[used], holds[kept][:, used])


def sentence_at(analysis: Analysis, position: int, margin: int) -> Passage:
    """The sentence with the token at `position` marked, cut to `margin` characters on each side."""
    stream = analysis.stages.tokens.stream
    begins, ends = sentence_around(analysis, position)
    # Punctuation before the first word is left out, since it may close the sentence before.
    leading = stream.kinds[stream.ids[begins : position + 1]]
    first_word = begins + np.argmax(leading < Kind.PUNCTUATION)
    tokens = np.array([first_word, position, ends - 1])
    (opening, _), (first, last), (_, close) = word_spans(analysis, tokens)
    document = int(stream.pieces[stream.piece_of(position), 0])
    text = analysis.corpus.texts[document][opening:close]
    start, end = extent(text, first - opening, last - opening, stream.japanese, margin)
    before = "…" * (start > 0)
    offset = opening + start - len(before)
    shown = before + text[start:end] + "…" * (end < len(text))
    return Passage(document, shown, ((first - offset, last - offset, 0),), offset)


def _different(holds: BoolArray) -> BoolArray:
    """The contexts that have enough words and are unlike each earlier one that is kept."""
    sizes, numbers = holds.sum(axis=1), holds.astype(np.float32)
    shared = numbers @ numbers.T
    alike = np.triu(shared >= _SAME_OVERLAP * (sizes[:, None] + sizes - shared), 1)
    kept = sizes >= LEAST_NEIGHBOURS
    for use in np.flatnonzero(alike.any(axis=1)):
        if kept[use]:
            kept &= ~alike[use]
    return kept
