"""Acronyms and names that resemble common English words: US and us, AIDS and aid, Mars and mar.

Capitals are evidence only where the words around lack them. At the start of a sentence, in a
Title Like This and in SHOUTING they show nothing.
"""

from functools import cache
from importlib.resources import files

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray, places_of
from lsa_core.tokenizing import english
from lsa_core.tokenizing.stop_words import built_in_stop_words
from lsa_core.tokenizing.stream import Kind, Stream, among, matches

_REACH = 3  # tokens on each side in which a sign of running text is looked for
_NAME_LEAD = 3  # how many times an unlisted name must outnumber the common word
_LONGEST_UNLISTED_ACRONYM = 5
_BEFORE_AN_ACRONYM = ("(", "the")
_BEFORE_A_SENTENCE = (":", '"', "“", "‘", "'", "(", "—", "-", "•", "*", "_")


def keep_names_apart(
    stream: Stream, spellings: pa.Array, forms: pa.Array, counts: IntArray
) -> pa.Array:
    """`forms`, with each acronym or name that resembles a common word in its own capitals.

    The arrays have an entry for each type. `spellings` are as written, without any 's.
    """
    lower = pc.utf8_lower(spellings)
    is_reduced = pc.not_equal(lower, forms).to_numpy(zero_copy_only=False)
    listed = among(spellings, _listed())
    resembles_word = listed | is_reduced
    in_capitals = _in_capitals(spellings)
    resembles_word[in_capitals] |= english.is_known(lower.filter(in_capitals))
    capitalised = listed | is_reduced
    capitalised[capitalised] = matches(spellings.filter(capitalised), "^[A-Z][a-z]+$")
    candidates = np.flatnonzero(resembles_word & (in_capitals | capitalised))
    if not len(candidates):
        return forms

    uses = _Uses(stream, candidates, counts)
    words, listed = spellings.take(candidates), listed[candidates]
    in_lower_case = uses.total(lower, lower.take(candidates), uses.is_lower)
    # Other spellings of the word that it would be counted under: aid, Democrat.
    related = uses.total(forms, forms.take(candidates), uses.is_lower | ~is_reduced)
    related -= np.where(is_reduced[candidates], 0, uses.all)
    is_function_word = among(pc.utf8_lower(words), built_in_stop_words())

    short = pc.utf8_length(words).to_numpy() <= _LONGEST_UNLISTED_ACRONYM
    shown_by_text = short & (uses.quiet > np.maximum(related, 1)) & (uses.introduced > 0)
    is_acronym = np.where(listed, 2 * uses.quiet >= uses.all, shown_by_text & ~is_function_word)

    # A listed name is one unless the text prefers the common word. Any other must show itself.
    surely_name = among(words, _listed(sure_only=True))
    mostly_name = (uses.mid_sentence > 0) & (2 * uses.mid_sentence >= uses.all - uses.in_titles)
    is_name = np.where(
        listed,
        mostly_name | (surely_name & (in_lower_case == 0)),
        mostly_name & (uses.mid_sentence > _NAME_LEAD * related + uses.in_titles / _NAME_LEAD),
    )
    chosen = np.zeros(len(forms), bool)
    chosen[candidates] = np.where(in_capitals[candidates], is_acronym, is_name)
    # A name has the same label in capitals, with 's, or wherever else the same spelling stands.
    named = among(spellings, spellings.filter(chosen).to_pylist())
    return pc.if_else(named, spellings, forms)


class _Uses:
    """For each candidate type, how often it is used in each kind of place."""

    def __init__(self, stream: Stream, candidates: IntArray, counts: IntArray) -> None:
        surfaces, keys = stream.column("surface"), stream.column("key")
        place_of_type = np.full(len(surfaces), -1, np.int32)
        place_of_type[candidates] = np.arange(len(candidates))
        tokens = places_of(place_of_type >= 0, stream.ids)
        documents = np.searchsorted(stream.starts, tokens, side="right") - 1
        first, end = stream.starts[documents], stream.starts[documents + 1]
        # The type so many places on from each use, or -1 beyond its document.
        self._types_at = {
            step: np.where(
                (first <= tokens + step) & (tokens + step < end),
                stream.ids.take(tokens + step, mode="clip"),
                -1,
            )
            for step in range(-_REACH, _REACH + 1)
        }
        self.is_lower = pc.utf8_is_lower(surfaces).to_numpy(zero_copy_only=False)
        self._counts = counts

        def count(where: BoolArray) -> IntArray:
            places = place_of_type[self._types_at[0][where]]
            return np.bincount(places, minlength=len(candidates))

        # A title leaves only its function words in lower case.
        is_content = pc.ascii_is_alpha(keys).to_numpy(zero_copy_only=False)
        is_content &= ~among(keys, built_in_stop_words())
        in_running_text = self._near(self.is_lower & is_content, _REACH)
        continues = (stream.kinds != Kind.SENTENCE_END) & ~among(keys, _BEFORE_A_SENTENCE)
        has_small_letter = np.asarray(pc.not_equal(pc.ascii_upper(surfaces), surfaces))
        shouting = self._near(_in_capitals(surfaces), 1)
        shouting &= ~self._near(has_small_letter, _REACH)
        self.all = self._counts[candidates]
        self.in_titles = count(~in_running_text)
        self.mid_sentence = count(in_running_text & self._at(-1, continues))
        self.quiet = count(~shouting)
        self.introduced = count(~shouting & self._at(-1, among(keys, _BEFORE_AN_ACRONYM)))

    def total(self, values: pa.Array, wanted: pa.Array, types: BoolArray) -> IntArray:
        """For each wanted value, the uses of those `types` that have it in `values`."""
        return english.uses_of(wanted, values, self._counts * types)

    def _at(self, step: int, of_kind: BoolArray) -> BoolArray:
        """For each use, whether its document has a token of that kind so many places on."""
        return np.append(of_kind, False)[self._types_at[step]]

    def _near(self, of_kind: BoolArray, reach: int) -> BoolArray:
        steps = (step for step in range(-reach, reach + 1) if step)
        return np.logical_or.reduce([self._at(step, of_kind) for step in steps])


def _in_capitals(words: pa.Array) -> BoolArray:
    """Two or more of A to Z, and nothing else."""
    capitals = pc.and_(pc.ascii_is_upper(words), pc.ascii_is_alpha(words))
    return np.asarray(pc.and_(capitals, pc.greater(pc.binary_length(words), 1)))


@cache
def _listed(sure_only: bool = False) -> tuple[str, ...]:
    lines = (files(__package__) / "english_names.txt").read_text("utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    return tuple(e.rstrip("?") for e in entries if not (sure_only and e.endswith("?")))
