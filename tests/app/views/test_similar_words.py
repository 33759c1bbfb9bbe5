import re

from lsa_app.state.work import Work
from lsa_core import Corpus, Settings
from tests.app.test_pages import go, start


def test_a_shared_document_is_named_by_its_row_under_a_filter():
    texts = ["oak elm", "oak fir", "cat milk", "cat dog", "dog bone"]
    corpus = Corpus(texts, columns={"kind": ["tree", "tree", "pet", "pet", "pet"]})
    app = start()
    app.session_state.visitor.open(Work(corpus, Settings(min_count=1), only={"kind": ("pet",)}))
    words = {"other-first": "cat", "other-second": "dog"}
    go(app.run(), "search", space="lsa", **{"tab-search": "why"}, **words)
    html = "".join(element.proto.body for element in app.get("html"))
    assert re.findall("<td>([^<]*)cat dog</td>", html) == ["Row 4: "]
