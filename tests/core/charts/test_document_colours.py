import numpy as np
from plotly.colors import unlabel_rgb

from lsa_core.charts.document_colours import by_group, by_theme
from lsa_core.charts.maps import map_figure
from lsa_core.clusters import find_clusters
from lsa_core.grouping import grouping_of
from lsa_core.layout import word_map
from tests.helpers import sample


def test_later_years_are_lighter():
    colouring = by_group(grouping_of(["2021", "2009", "", "2015", "2024"], "year"))
    assert colouring.names == ("2009", "2015", "2021", "2024")
    lightness = [np.dot(unlabel_rgb(colour), (0.3, 0.59, 0.11)) for colour in colouring.colours]
    assert (np.diff(lightness) > 0).all()


def test_each_document_is_drawn_under_its_main_theme():
    analysis = sample()
    space, themes = analysis.space("lsa"), analysis.themes(14)
    shown = word_map(space, "directions")
    figure = map_figure(space, shown, find_clusters(space, shown), documents=by_theme(themes))
    traces = [trace for trace in figure["data"] if "documents" in trace["meta"]]
    names = [*themes.names, "No theme"]
    for trace in traces:
        assert {names[main] for main in themes.main[trace["meta"]["documents"]]} == {trace["name"]}
    looks = {(trace["marker"]["color"], trace["marker"]["symbol"]) for trace in traces}
    assert len(looks) == len(traces) >= 14
