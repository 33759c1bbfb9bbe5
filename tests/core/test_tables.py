import numpy as np

from lsa_core import tables
from tests.helpers import plain


def test_related_order_puts_partners_together():
    analysis = plain("ant / bee / cat / dog / ant cat / bee dog")
    order = "".join(
        name[0]
        for name in analysis.stages.vocabulary.names(tables.related_rows(analysis, np.arange(4)))
    )
    assert {frozenset(order[:2]), frozenset(order[2:])} == {frozenset("ac"), frozenset("bd")}
