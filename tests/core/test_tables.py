import numpy as np

from lsa_core import Corpus, tables
from tests.helpers import plain


def test_related_order_puts_partners_together():
    analysis = plain("ant / bee / cat / dog / ant cat / bee dog")
    order = "".join(
        name[0]
        for name in analysis.stages.vocabulary.names(tables.related_rows(analysis, np.arange(4)))
    )
    assert {frozenset(order[:2]), frozenset(order[2:])} == {frozenset("ac"), frozenset("bd")}


def test_documents_keep_their_rows_and_every_column():
    columns = {"score": ["4", "5", "1"], "town": ["Nara", "Kobe", ""]}
    corpus = Corpus(["a", "b", "c"], labels=["A", "B", "C"], columns=columns).select([1, 2])
    table = tables.documents_table(corpus, [1, 0], score=[0.9, 0.8])
    assert list(table) == ["document", "row", "text", "score", "label", "score (2)", "town"]
    assert table.to_numpy().tolist() == [
        [2, 3, "c", 0.9, "C", "1", ""],
        [1, 2, "b", 0.8, "B", "5", "Kobe"],
    ]
