"""A filter changes the documents, but not which groups and themes are compared."""

import pytest

from lsa_app.state import display
from lsa_app.state.pictured import chosen_sides
from lsa_app.state.work import Work
from lsa_core import Corpus, Settings, analyze
from lsa_core.theme_choice import ThemeChoice
from tests.app.test_pages import go, start

# Ayr has the most documents and the most ants, but in the west Bath and the bees do.
ROWS = [("ant cat", "Ayr", "east")] * 20 + [
    *[("ant cat", "Ayr", "west")] * 2,
    *[("bee cat", "Bath", "west")] * 8,
    *[("bee elk", "Cork", "west")] * 4,
    *[("elk cat", "Deal", "west")] * 4,
]
SIDES = {"compare-by": "town", "compare-view": "sides"}


def opened(only=None):
    texts, towns, coasts = zip(*ROWS, strict=True)
    years = [2021 + n % 2 for n in range(len(ROWS))]
    corpus = Corpus(
        texts, groups=towns, group_name="town", columns={"coast": coasts, "year": years}
    )
    themes = analyze(corpus).themes(())
    for word in ("ant", "bee"):
        themes = themes.with_word_list(word, any_of=[word])
    work = Work(corpus, Settings(), themes=ThemeChoice(own=themes.definitions), only=only or {})
    app = start()
    app.session_state.visitor.open(work)
    return app.run()


def narrow(app, column, *values):
    app.session_state.visitor.narrow(column, values)
    assert not app.run().exception
    return app


def sides(app):
    return [app.multiselect(f"view-compare-{side}").value for side in ("first", "second")]


def reported(app):
    guest = app.session_state.visitor
    found = chosen_sides(guest.analysis.corpus, guest.view.travelling())
    return found and found.names


def test_the_sides_keep_their_groups():
    app = go(opened(), "compare", **SIDES, **{"compare-first": [1], "compare-second": [2]})
    assert sides(narrow(app, "town", "Bath", "Cork", "Deal")) == [["Bath"], ["Cork"]]
    assert reported(app) == ("Bath", "Cork")
    assert sides(narrow(app, "town")) == [["Bath"], ["Cork"]]


def test_the_usual_sides_and_column_stay_once_seen():
    app = go(opened(), "compare", **{"compare-view": "sides"})
    assert sides(app) == sides(narrow(app, "coast", "west")) == [["Ayr"], []]


@pytest.mark.parametrize("left", [("Ayr", "Bath", "Deal"), ("Ayr", "Cork", "Deal")])
def test_a_side_that_is_filtered_out_is_said_to_be_and_comes_back(left):
    app = go(opened(), "compare", **SIDES, **{"compare-first": [1], "compare-second": [2]})
    narrow(app, "town", *left)
    (gone,) = {"Bath", "Cork"} - set(left)
    assert gone in app.warning[0].value
    assert reported(app) is None  # an emptied second side does not become all the others
    narrow(app, "town", "Ayr")
    assert sides(narrow(app, "town")) == [["Bath"], ["Cork"]]


def test_a_new_choice_replaces_a_group_that_is_filtered_out():
    app = go(opened(), "compare", **SIDES, **{"compare-first": [1]})
    narrow(app, "town", "Ayr", "Cork", "Deal").multiselect("view-compare-first").select(
        "Deal"
    ).run()
    assert sides(narrow(app, "town")) == [["Deal"], []]


def test_stored_places_count_among_the_filtered_groups():
    app = opened(only={"town": ("Bath", "Cork", "Deal")})
    go(app, "compare", **SIDES, **{"compare-first": [1], "compare-second": [2]})
    assert sides(app) == sides(narrow(app, "town")) == [["Cork"], ["Deal"]]


def test_the_trend_keeps_its_themes():
    app = go(opened(), "compare", **{"compare-by": "year", "trend-themes": [0]})
    guest = app.session_state.visitor
    assert guest.themes.names == ["ant", "bee"]
    narrow(app, "coast", "west")
    assert (guest.themes.names, guest.view[display.TREND_THEMES]) == (["bee", "ant"], [1])


def test_usual_sides_that_were_never_shown_are_not_kept():
    app = go(opened(only={"year": ("2021",)}), "compare", **SIDES | {"compare-by": "year"})
    assert sides(narrow(app, "year")) == [["2021"], ["2022"]]
