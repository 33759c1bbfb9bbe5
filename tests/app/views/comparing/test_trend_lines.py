from tests.app.test_pages import go, start, use


def test_a_comma_within_a_number_does_not_divide_the_typed_words():
    app = use(start(), ["paid 1,000 yen", "lost 1,000 yen"] * 10, digits="keep")
    assert "1,000" in app.session_state.visitor.vocabulary
    go(app, "compare", **{"trend-of": "words", "trend-words": "1,000, yen"})
    assert [warning.value for warning in app.warning] == []
