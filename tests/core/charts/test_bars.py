import pytest

from lsa_core.charts.bars import numbered_bars, word_bars
from lsa_core.charts.style import HIGHLIGHT, MAIN


def test_bars_show_their_values_and_highlight_the_focus():
    figure = word_bars(["cat", "dog"], [1234.56, 2], focus="dog", decimals=1)
    (bars,) = figure["data"]
    assert bars["x"] == [1234.56, 2]
    assert bars["text"] == ["1,234.6", "2.0"]
    assert bars["marker"]["color"] == [MAIN, HIGHLIGHT]
    assert figure["layout"]["height"] == 80


def test_words_are_shown_as_text_and_reported_as_they_are():
    figure = word_bars(["<b>"], [1])
    assert figure["data"][0]["hovertext"] == ["&lt;b&gt;"]
    assert figure["layout"]["yaxis"]["ticktext"] == ["&lt;b&gt;"]
    assert figure["data"][0]["meta"] == {"words": ["<b>"]}


@pytest.mark.parametrize(
    ("values", "expected"), [([100, 40], [0, 118]), ([60, -40], [-58, 78]), ([0, 0], [0, 1])]
)
def test_the_axis_includes_zero_and_leaves_room_for_the_values(values, expected):
    assert word_bars(["a", "b"], values)["layout"]["xaxis"]["range"] == pytest.approx(expected)


@pytest.mark.parametrize(("count", "position", "step"), [(20, "outside", 1), (21, "none", None)])
def test_notes_show_only_on_few_bars(count, position, step):
    figure = numbered_bars([1] * count, ["<i>"] * count, "Axis", "Size")
    (bars,) = figure["data"]
    assert (bars["x"][0], bars["x"][-1]) == (1, count)
    assert bars["text"][0] == "&lt;i&gt;"
    assert bars["textposition"] == position
    assert figure["layout"]["xaxis"].get("dtick") == step
