"""No caller can change what another caller gets."""

import numpy as np
import pytest

from lsa_core import analyze, tables
from lsa_core.clusters import find_clusters
from lsa_core.layout import document_points, word_map
from lsa_core.network import strongest_pairs
from lsa_core.support.read_only import frozen, size_of
from tests.helpers import PETS, plain


@pytest.mark.parametrize("name", ["cooccurrence", "ppmi", "term_counts", "term_document"])
def test_a_matrix_is_the_callers_own(name):
    analysis = plain(PETS)
    matrix = getattr(analysis, name)
    before = matrix.toarray()
    matrix.data = np.log1p(matrix.data)
    matrix.indices = np.zeros_like(matrix.indices)
    for other in (analysis, analyze(analysis.corpus, analysis.requested)):
        assert (getattr(other, name).toarray() == before).all()


def test_a_table_and_the_word_list_are_the_callers_own():
    analysis = plain(PETS, stop_words=["the"])
    table = tables.dropped_table(analysis)
    table.loc[0, "count"] = 99
    table["word"] = "changed"
    analysis.vocabulary.reverse()
    assert tables.dropped_table(analysis)[["word", "count"]].to_numpy().tolist() == [["the", 3]]
    assert analysis.tokens(0) == ["cat", "drink", "milk"]
    assert plain(PETS, stop_words=["the"]).vocabulary[0] == "cat"


def test_every_array_is_locked():
    analysis = plain(PETS)
    space = analysis.space("lsa")
    shown = word_map(space)
    arrays = [analysis.ppmi.data, analysis.ppmi.indices, analysis.ppmi.indptr]
    arrays += [space.word_vectors, space.singular_values, shown.points, shown.rows]
    arrays += [*document_points(space, shown), find_clusters(space, shown).of_word]
    arrays += [strongest_pairs(analysis).points, analysis.stages.vocabulary.sequence.tokens]
    for array in arrays:
        with pytest.raises(ValueError, match="read-only"):
            array *= 2
    with pytest.raises(TypeError):
        analysis.stages.vocabulary.rows["cat"] = 5


@pytest.mark.parametrize("value", [[1], {1}, (1, [2]), {"key": [1]}, object()])
def test_what_cannot_be_locked_is_refused(value):
    with pytest.raises(TypeError, match="cannot be shared"):
        frozen(value)


def test_sizes():
    assert size_of(plain("ant bee").cooccurrence) == 2 * 8 + 2 * 4 + 3 * 4
    assert 8_000_000 < size_of((np.zeros(1_000),) * 1_000) < 8_100_000
