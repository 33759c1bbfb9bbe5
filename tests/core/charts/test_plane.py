import numpy as np
import pytest

from lsa_core.charts.plane import is_crowded, plane_figure
from lsa_core.layout import word_map
from tests.helpers import NINE, plain, sample


def test_a_small_text_is_drawn_exactly():
    space = plain(" / ".join(NINE)).space("lsa")
    shown = word_map(space, "plain")
    assert not is_crowded(shown)
    trace = plane_figure(space, shown)["data"][0]
    assert np.c_[trace["x"], trace["y"]] == pytest.approx(
        space.word_vectors[shown.rows, :2], abs=1e-6
    )


def test_stretched_axes_keep_each_word_between_its_ticks():
    space = sample(weighting="binary").space("lsa")
    shown = word_map(space, "plain")
    assert is_crowded(shown)
    figure = plane_figure(space, shown, spread=True)
    for name, true in zip("xy", shown.points.T, strict=True):
        axis, drawn = figure["layout"][f"{name}axis"], np.array(figure["data"][0][name])
        assert len(axis["tickvals"]) >= 5
        for place, text in zip(axis["tickvals"], axis["ticktext"], strict=True):
            clear = np.abs(true - float(text)) > 1e-5
            assert ((drawn > place) == (true > float(text)))[clear].all()
        assert np.median(np.abs(drawn)) > 0.1 * np.abs(drawn).max()
