import pytest

from lsa_app.state import display
from lsa_app.state.view import View


@pytest.mark.parametrize("control", display.CONTROLS.values(), ids=lambda control: control.name)
def test_a_value_of_no_kind_leaves_the_default(control):
    assert control.default is None or control.kind.accepts(control.default)
    for value in (None, 0.5, 2**40, "\ud800", [[]], {"a": 1}):
        assert View([(control, value)])[control] == control.default


def test_a_view_survives_its_stored_form():
    stored = {"space": "lsa", "3d": True, "clusters": 4, "cell": ["ant", "bee"]}
    view = display.view_from(stored | {"unheard-of": 1, "pairs": True, "rank": "best"})
    assert display.by_name(view) == stored
    assert (view[display.MAP_CLUSTERS], view[display.NETWORK_PAIRS]) == (4, 60)
