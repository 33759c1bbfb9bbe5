"""Find the runs of tokens that spell a phrase.

All phrases are sought at once. A run starts at every token and grows by one token in each round,
for as long as it spells the beginning of some phrase. Runs that have come equally far in the same
phrases share a *state*, so strings are compared once for each state, and the text only as numbers.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import IntArray, offsets, places_of
from lsa_core.tokenizing.stream import Stream, matches

# The phrases are written one after another, each on a line. A state holds the places in that text
# that a run has come to: one for each phrase that it may still become.
_State = frozenset[int]


class Join(NamedTuple):
    """The runs of `length` tokens from each of `starts` are one word, `label`."""

    label: str
    starts: IntArray
    length: int


def find_phrases(stream: Stream, forms: pa.Array, phrases: Mapping[str, str]) -> Iterator[Join]:
    """`phrases` maps spellings to labels. The longest come first.

    Letters are compared, however the tokenizer divided them. Each token may match as written or
    in its base form, so `neural network` finds `neural networks`. A space also matches a hyphen.
    """
    ordered = sorted(phrases, key=len, reverse=True)
    line_starts = offsets([len(phrase) + 1 for phrase in ordered]).tolist()
    ending_at = {start - 1: phrase for phrase, start in enumerate(line_starts[1:])}
    speller = _Speller("\n".join(ordered), stream.column("key"), forms)
    found: dict[tuple[int, int], list[IntArray]] = defaultdict(list)  # by phrase and length

    # What the first token does depends only on its type.
    types = np.arange(len(forms), dtype=np.int32)
    nothing_spelt = frozenset(line_starts[:-1])
    states, of_type = speller.advance([nothing_spelt], np.zeros_like(types), types)
    starts = places_of(of_type >= 0, stream.ids)
    of_run, length = of_type[stream.ids[starts]], 1
    while len(starts):
        for phrase, places in _completed(ending_at, states, of_run, starts):
            found[phrase, length].append(places)
        with_more = np.searchsorted(starts, len(stream.ids) - length)
        starts, of_run = starts[:with_more], of_run[:with_more]
        states, of_run = speller.advance(states, of_run, stream.ids[length:][starts])
        going = np.flatnonzero(of_run >= 0)
        starts, of_run, length = starts[going], of_run[going], length + 1
    for (phrase, length), parts in sorted(found.items()):
        places = np.sort(np.concatenate(parts)) if len(parts) > 1 else parts[0]
        yield Join(phrases[ordered[phrase]], places, length)


def _completed(
    ending_at: Mapping[int, int], states: list[_State], of_run: IntArray, starts: IntArray
) -> Iterator[tuple[int, IntArray]]:
    """A phrase and the starts of runs that spell all of it, for each state that ends one."""
    ends = set(ending_at)
    ends_one = ~np.fromiter(map(ends.isdisjoint, states), bool, len(states))
    runs = np.flatnonzero(ends_one[of_run])
    runs = runs[np.argsort(of_run[runs], kind="stable")]
    edges = np.searchsorted(of_run[runs], np.arange(len(states) + 1)).tolist()
    starts = starts[runs]
    for state in np.flatnonzero(ends_one).tolist():
        for end in states[state] & ends:
            yield ending_at[end], starts[edges[state] : edges[state + 1]]


class _Speller:
    """Knows how the text's types can go on with each phrase.

    A *spelling* is a type's key or its form. Equal ones share a number.
    """

    def __init__(self, phrases: str, keys: pa.Array, forms: pa.Array) -> None:
        self.phrases = phrases
        encoded = pc.dictionary_encode(pa.concat_arrays([keys, forms]))
        spellings = encoded.dictionary
        self.of_key, self.of_form = encoded.indices.to_numpy().reshape(2, len(keys))
        names = spellings.to_pylist()
        self.numbers = {name: number for number, name in enumerate(names)}
        self.longest_by_letter = {name[:1]: len(name) for name in sorted(names, key=len)}
        with_spaces = spellings.filter(matches(spellings, " ")).to_pylist()
        self.before_a_space = {spelling.partition(" ")[0] for spelling in with_spaces}
        self.known_openings: dict[str, list[tuple[int, int]]] = {}

    def advance(
        self, states: list[_State], of_run: IntArray, types: IntArray
    ) -> tuple[list[_State], IntArray]:
        """Add a token of `types` to each run. Gives the new states, and each run's own or -1."""
        keys, forms, size = self.of_key[types], self.of_form[types], len(self.numbers)
        is_next = np.zeros(size, bool)
        is_next[keys] = is_next[forms] = True
        steps = self._steps(states, is_next.tobytes())
        known_steps = np.fromiter(steps, np.int64, len(steps))
        is_wanted = np.zeros(size, bool)
        is_wanted[known_steps % size] = True

        def steps_taken(spellings: IntArray) -> IntArray:
            """For each run, the place of its step in `steps` counted from 1, or 0 for none."""
            taken = np.zeros(len(spellings), np.int64)
            runs = np.flatnonzero(is_wanted[spellings])
            tried = of_run[runs].astype(np.int64) * size + spellings[runs]
            taken[runs] = pc.index_in(tried, pa.array(known_steps)).fill_null(-1).to_numpy() + 1
            return taken

        # A token may take one step as written and another in its base form. The run takes both.
        results = [[], *steps.values()]
        both = steps_taken(keys) * len(results) + steps_taken(forms)
        going = np.flatnonzero(both)
        pairs = pc.dictionary_encode(both[going])
        firsts, seconds = np.divmod(pairs.dictionary.to_numpy(), len(results))
        numbers: dict[_State, int] = {}
        of_pair = [
            numbers.setdefault(frozenset(results[first] + results[second]), len(numbers))
            for first, second in zip(firsts.tolist(), seconds.tolist(), strict=True)
        ]
        following = np.full(len(types), -1, np.int32)
        following[going] = np.array(of_pair, np.int32)[pairs.indices.to_numpy()]
        return list(numbers), following

    def _steps(self, states: list[_State], is_next: bytes) -> dict[int, list[int]]:
        """Where each spelling that `is_next` leads from each state, by state × spellings + it."""
        steps, hyphen = defaultdict(list), self.numbers.get("-")
        for number, state in enumerate(states):
            base = number * len(self.numbers)
            for reached in state:
                place = reached + self.phrases.startswith(" ", reached)  # a space takes no token
                if place > reached and hyphen is not None:  # or else a hyphen
                    steps[base + hyphen].append(place)
                for spelling, letters in self._openings(place):
                    if is_next[spelling]:
                        steps[base + spelling].append(place + letters)
        return steps

    def _openings(self, place: int) -> list[tuple[int, int]]:
        """The number and the length of each spelling that a phrase goes on with at `place`."""
        longest = self.longest_by_letter.get(self.phrases[place : place + 1], 0)
        text = self.phrases[place : place + longest]
        word = text.partition(" ")[0]
        if word not in self.before_a_space:
            text = word
        if (known := self.known_openings.get(text)) is None:
            line = text.partition("\n")[0]
            beginnings = (line[:end] for end in range(1, len(line) + 1))
            known = [(self.numbers[one], len(one)) for one in beginnings if one in self.numbers]
            self.known_openings[text] = known
        return known
