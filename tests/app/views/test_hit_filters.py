import pytest
from streamlit.testing.v1 import AppTest

from lsa_app.state import display


def page(values):
    """Clicks the last count in the table of groups, and shows how many hits that leaves."""
    import streamlit as st

    from lsa_app.views import hit_filters
    from lsa_core import Corpus, analyze
    from lsa_core.concordance import find_hits
    from lsa_core.groups import mentions_by_group

    corpus = Corpus(["red fox"] * len(values), columns={"kind": values}).grouped_by("kind")
    analysis = analyze(corpus)
    hit_filters.only_group("fox", mentions_by_group(analysis, ["fox"])["group"].iloc[-1])
    st.text(len(hit_filters.filtered(find_hits(analysis, "fox"), "fox")))


@pytest.mark.parametrize(
    ("values", "hits"),
    [
        (["a", "b", "b"], 2),
        ([f"2024-{month:02}-{day}" for month in range(1, 13) for day in (10, 25)], 2),  # December
        ([*"abcdefghijk" * 2, "x", "y", "z"], 3),  # All others
    ],
)
def test_a_groups_count_opens_all_its_hits(values, hits):
    app = AppTest.from_function(page, args=(values,), default_timeout=60).run()
    assert app.text[0].value == str(hits)


@pytest.mark.parametrize(
    ("values", "offered"),
    [(["a", "b", "b"], ["kind"]), ([f"town {n}" for n in range(30)], ["Group", "kind"])],
)
def test_the_groups_are_offered_only_if_they_differ_from_their_column(values, offered):
    app = AppTest.from_function(page, args=(values,), default_timeout=60).run()
    app.session_state.visitor.view[display.HITS_FILTER_OPEN] = True
    assert app.run().selectbox("hits-column").options == offered
