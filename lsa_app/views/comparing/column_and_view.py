"""The choice of a column, and of the view that suits it."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from lsa_app.state import display
from lsa_app.state.pictured import side_groups
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound, choice, current, options_of, show
from lsa_app.ui.frame import refusals
from lsa_app.ui.safe_text import markdown
from lsa_app.views.comparing.group_map import group_map
from lsa_app.views.comparing.group_tables import themes_by_group, words_by_group
from lsa_app.views.comparing.trend_lines import trend_lines
from lsa_app.views.comparing.two_sides import two_sides
from lsa_core.grouping import Grouping, grouping
from lsa_core.groups import is_timeline, usual_column
from lsa_core.support.messages import _
from lsa_core.support.source_tables import CHAPTER
from lsa_core.trends import MOST_PERIODS

_IN_THE_TEXT = ""  # in place of a column's name


def comparison(guest: Visitor) -> None:
    corpus, has_themes = guest.analysis.corpus, len(guest.themes_if_any) > 0
    with st.container(horizontal=True, vertical_alignment="bottom"):
        column = _column(guest)
        groups = None if column == _IN_THE_TEXT else grouping(corpus, column)
        view = _view(groups, has_themes) if groups else "trend"
    if groups and view == "trend":
        groups = grouping(corpus, column, MOST_PERIODS)
    elif groups and groups.has_rest and view in ("words", "sides"):  # lists have room for more
        groups = side_groups(corpus, column)
    with refusals():
        if groups is None or (column == CHAPTER and view == "trend"):
            trend_lines(guest, None, has_themes)
        else:
            draw: dict[str, Callable[[Visitor, Grouping], None]] = {
                "trend": partial(trend_lines, has_themes=has_themes),
                "themes": themes_by_group,
                "words": words_by_group,
                "sides": two_sides,
                "map": group_map,
            }
            draw[view](guest, groups)
    if groups and groups.notes:
        st.caption(" ".join(map(markdown, groups.notes)))


def _column(guest: Visitor) -> str:
    names = guest.analysis.corpus.column_names
    options = {name: name for name in names}
    if CHAPTER not in names:
        options[_IN_THE_TEXT] = _("Place in the text")
    column = current(display.COMPARE_BY)
    if column is None or column not in options:
        column = usual_column(guest.analysis.corpus)
        column = column if column in options else CHAPTER

    def store(new: str) -> None:
        show(display.COMPARE_BY, new)
        guest.view.reset(display.COMPARE_PICK)
        for side in display.SIDES:
            guest.view.reset(side.places, side.absent)

    st.selectbox(
        _("Compare by column"),
        **options_of(options),
        **bound("view-compare-by", column, store),
        width=280,
    )
    return column


def _view(groups: Grouping, has_themes: bool) -> str:
    """The first view is the usual one for such a column."""
    views = {"themes": _("Themes")} if has_themes else {}
    views |= {"words": _("Words"), "sides": _("Two sides")}
    if len(groups.names) > 2:
        views["map"] = _("Map")
    if groups.ordered:
        trend = {"trend": _("Trend")}
        views = trend | views if is_timeline(groups) else views | trend
    return choice(display.COMPARE_VIEW, _("View"), views, label_visibility="collapsed")
