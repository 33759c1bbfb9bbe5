import math

import numpy as np
import pytest

from lsa_core.search import similar_documents, similarity_table
from tests.helpers import NINE, plain


def test_similar_documents_leave_out_the_query():
    assert set(similar_documents(plain(" / ".join(NINE)), 6, top=3)["document"]) == {5, 7, 8}


def test_similarity_table():
    analysis = plain(" / ".join(NINE))
    texts = ["human interface", "user system", "graph zebra", "zebra"]
    lsa, keywords = (similarity_table(analysis, texts, rank) for rank in ("lsa", "keywords"))
    assert lsa[0, 1] > 0.9 > 0.3 > lsa[0, 2]
    zebra, graph = math.log(10) + 1, math.log(10 / 4) + 1
    assert keywords[2, 3] == pytest.approx(zebra / math.hypot(zebra, graph))
    blend = similarity_table(analysis, texts)
    assert blend[:3, :3] == pytest.approx((0.3 * lsa + 0.7 * keywords)[:3, :3])
    assert blend[3] == pytest.approx(keywords[3])
    assert similarity_table(analysis, ["rude staff"] * 2) == pytest.approx(np.ones((2, 2)))
