"""The Compare page, with every view of every kind of column."""

import pytest

from lsa_app.state import display
from lsa_app.state.work import Work
from lsa_core import Corpus, Settings
from tests.app.test_pages import go, start

COLUMNS = {
    "side": list("ab" * 20),
    "<b>*odd*": ["<i>", "$x$", "[a](b)", "%{y}"] * 10,
    "one": ["same"] * 40,
    "one number": [3] * 40,
    "none": ["NA"] * 40,
    "id": [f"p{n}" for n in range(40)],
    "rating": [1, 2, 3, 4, 5] * 8,
    "date": [f"2024-{1 + n % 12:02}-15" for n in range(40)],
    "chapter": [f"Part {n // 20} / {n}" for n in range(40)],
}
VIEWS = [
    *({"compare-view": view} for view in ("themes", "words", "map", "trend")),
    *({"compare-view": "sides", "compare-sides": kind} for kind in ("themes", "company")),
    {"compare-view": "trend", "trend-of": "words", "trend-words": "ant, zebra"},
]


@pytest.fixture(scope="module")
def app():
    app, texts = start(), ["ant bee cat"] * 20 + ["dog elk fox"] * 20
    app.session_state.visitor.open(Work(Corpus(texts, columns=COLUMNS), Settings()))
    return app.run()


@pytest.mark.parametrize("column", COLUMNS)
def test_every_view_of_every_column(app, column):
    for view in VIEWS:
        go(app, "compare", **view, **{"compare-by": column})
        assert app.selectbox("view-compare-by").value == column


def test_no_difference_is_said(app):
    for view in ("themes", "words"):
        go(app, "compare", **{"compare-by": "side", "compare-view": view})
        assert "No difference" in app.info[0].value


def test_the_groups_tab_of_an_old_link_leads_here():
    app = start()
    app.session_state.visitor.view[display.COUNTS_TAB] = "groups"
    app.switch_page("pages/cooccurrence.py").run()
    guest = app.session_state.visitor
    assert app.title[0].value == "Compare"
    assert app.selectbox("view-compare-by").value == guest.analysis.corpus.group_name
    assert (guest.view[display.COMPARE_VIEW], guest.view[display.COUNTS_TAB]) == ("words", "words")
