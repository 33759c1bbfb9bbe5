import numpy as np
import pandas as pd
import pytest

from lsa_core.charts.heatmaps import heatmap


@pytest.mark.parametrize(
    ("value", "columns", "expected"),
    [
        (3, 10, ["3", "0"]),
        (1.23456, 10, ["1.235", "0"]),
        (1.23456, 11, ["1.23", ""]),
        (123.456, 11, ["123", ""]),
        (3, 30, ["3", ""]),
    ],
)
def test_wider_tables_show_fewer_digits_and_no_zeros(value, columns, expected):
    (trace,) = heatmap(pd.DataFrame([[value] + [0] * (columns - 1)]))["data"]
    assert trace["text"][0][:2] == expected
    assert not trace["showscale"]


def test_a_very_wide_table_has_a_colour_bar_instead_of_numbers():
    (trace,) = heatmap(pd.DataFrame(np.ones((1, 31))))["data"]
    assert trace["showscale"]
    assert "text" not in trace


def test_words_are_shown_as_text_and_reported_as_they_are():
    figure = heatmap(pd.DataFrame([[1]], index=["<a href='x'>"], columns=["%{z}"]))
    assert figure["layout"]["yaxis"]["ticktext"] == ["&lt;a href='x'&gt;"]
    assert figure["layout"]["xaxis"]["ticktext"] == ["&#37;{z}"]
    assert figure["data"][0]["meta"] == {"rows": ["<a href='x'>"], "columns": ["%{z}"]}


def test_the_focus_row_and_the_cell_are_outlined_if_they_are_in_the_table():
    table = pd.DataFrame(np.ones((2, 3)), index=["a", "b"], columns=["x", "y", "z"])
    outlines = heatmap(table, "b", ("a", "z"))["layout"]["shapes"]
    corners = [(shape["x0"], shape["x1"], shape["y0"], shape["y1"]) for shape in outlines]
    assert corners == [(-0.5, 2.5, 0.5, 1.5), (1.5, 2.5, -0.5, 0.5)]
    assert heatmap(table, "c", ("a", "w"))["layout"]["shapes"] == []


@pytest.mark.parametrize(("length", "angle", "margin"), [(30, 0, 8), (31, -45, 70)])
def test_long_headings_slant(length, angle, margin):
    layout = heatmap(pd.DataFrame([[1, 2]], columns=["a", "b" * length]))["layout"]
    assert (layout["xaxis"]["tickangle"], layout["margin"]["r"]) == (angle, margin)


@pytest.mark.parametrize(("size", "height"), [(2, 240), (5, 390), (20, 590), (30, 620), (50, 750)])
def test_the_height_follows_the_rows(size, height):
    assert heatmap(pd.DataFrame(np.ones((size, size))))["layout"]["height"] == height
