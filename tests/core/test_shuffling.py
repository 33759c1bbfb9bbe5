from itertools import product

import numpy as np
import pytest

from lsa_core import shuffling, trust
from lsa_core.layout import word_map
from tests.helpers import plain

WORDS = np.array(["".join(letters) for letters in product("bdfgk", "aeiou", "lmnprt", "ao")])
SPACES = pytest.mark.parametrize("kind", ["ppmi", "lsa"])
RUNS = 20


def random_texts(random, words, documents, length, zipf=0):
    odds = 1 / np.arange(1, len(words) + 1) ** zipf
    sizes = random.integers(1, 2 * length, documents)
    return [" ".join(random.choice(words, size, p=odds / odds.sum())) for size in sizes]


def space_of(texts, kind):
    return plain(" / ".join(texts), word_form="surface", language="en").space(kind)


@SPACES
def test_random_text_has_no_firm_neighbours_and_no_trust(kind):
    shapes = [(18, 60, 8, 0), (18, 10, 200, 1), (300, 300, 6, 0), (300, 30, 80, 1)]
    ticked = trusted = 0
    for (words, *shape), seed in product(shapes, range(RUNS)):
        space = space_of(random_texts(np.random.default_rng(seed), WORDS[:words], *shape), kind)
        holds = trust.resample_neighbours(space, space.example_word())["holds"]
        ticked += (holds >= trust.FIRM_SHARE).any()
        trusted += trust.neighbours_kept(space, word_map(space, "directions")) > 0
    assert max(ticked, trusted) <= len(shapes) * RUNS / 20


@SPACES
@pytest.mark.parametrize(("topics", "size"), [(2, 9), (6, 15)])
def test_words_of_one_topic_get_their_tick(kind, topics, size):
    random, own = np.random.default_rng(0), WORDS[: topics * size].reshape(topics, size)
    space = space_of([text for words in own for text in random_texts(random, words, 60, 8)], kind)
    found = trust.resample_neighbours(space, own[0, 0])
    ticked = set(found["word"][found["holds"] >= trust.FIRM_SHARE])
    assert len(ticked) >= 7
    assert ticked <= set(own[0])


@SPACES
def test_a_word_strewn_over_a_real_text_is_like_no_other(kind):
    alike = 0
    for seed in range(3 * RUNS):
        random = np.random.default_rng(seed)
        texts = [
            t for words in WORDS[:60].reshape(4, 15) for t in random_texts(random, words, 40, 8)
        ]
        strewn = [
            " ".join("zed" if random.random() < 0.03 else w for w in t.split()) for t in texts
        ]
        space = space_of(strewn, kind)
        assert shuffling.has_structure(space.stage.svd.table)
        alike += (trust.resample_neighbours(space, "zed")["holds"] >= trust.FIRM_SHARE).any()
    assert alike <= 3
