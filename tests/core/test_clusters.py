import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from lsa_core.clusters import find_clusters
from lsa_core.layout import word_map
from tests.helpers import plain, sample


@pytest.mark.parametrize("name", ["japanese.csv", "russian.csv"])
def test_clusters_find_the_topics(name):
    analysis = sample(name)
    space = analysis.space("lsa")
    shown = word_map(space)
    topics = np.unique(analysis.corpus.groups, return_inverse=True)[1]
    home = (analysis.term_counts[shown.rows] @ np.eye(6)[topics]).argmax(axis=1)
    assert adjusted_rand_score(home, find_clusters(space, shown, 6).of_word) > 0.5


def test_filler_names_no_cluster():
    texts = ["study result study cat milk"] * 9 + ["edition use based"] * 9
    space = plain(" / ".join(texts), word_form="surface").space("lsa")
    clusters = find_clusters(space, word_map(space), 2)
    assert {clusters.label(0), clusters.label(1)} == {"cat · milk", "General words"}
