import numpy as np
import pytest

from lsa_core.charts.scatter import points_trace, word_scatter, words_trace


def layout_around(points):
    return word_scatter([], np.array(points, float), (), 600)["layout"]


def test_words_are_shown_as_text_and_reported_as_they_are():
    trace = words_trace(["<b>", "$x$"], np.zeros((2, 2)), np.array([24, 25]), {}, name="a & b")
    assert trace["hovertext"] == ["&lt;b&gt;", "&#36;x&#36;"]
    assert trace["text"] == ["&lt;b&gt;", ""]  # without the script, ranks 0 to 24 get a label
    assert trace["name"] == "a &amp; b"
    assert trace["meta"] == {"words": ["<b>", "$x$"], "ranks": [24, 25]}


def test_three_columns_make_a_3d_figure():
    trace = points_trace(np.array([[1 / 3, 2, 3]]))
    assert (trace["type"], trace["x"], trace["y"], trace["z"]) == (
        "scatter3d",
        [0.333333],
        [2],
        [3],
    )
    assert layout_around([[0, 0, 0], [1, 1, 100]])["scene"]["zaxis"]["range"] == pytest.approx(
        [-7, 107]
    )


def test_axes_have_room_even_if_the_points_do_not_spread():
    layout = layout_around([[0, 4], [10, 4]])
    assert layout["xaxis"]["range"] == pytest.approx([-0.7, 10.7])
    assert layout["yaxis"]["range"] == [-1, 9]
    assert layout_around([[0, 0]])["xaxis"]["range"] == [-0.5, 0.5]


def test_the_view_changes_with_the_points_and_not_with_the_traces():
    points = np.array([[0.0, 1], [2, 3]])
    view = word_scatter([points_trace(points)], points, ("x", "y"), 300)["layout"]["meta"]["view"]
    assert view == layout_around(points)["meta"]["view"]
    assert view != layout_around(points + 1)["meta"]["view"]
