"""Lines for themes or words, along a column or through the text."""

from collections.abc import Sequence
from html import escape
from typing import Any

import numpy as np
import streamlit as st

from lsa_app.state import display
from lsa_app.state.rules import split_list
from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import chart, clickable
from lsa_app.ui.controls import choice, current, options_of, show, typed, viewed
from lsa_app.ui.downloads import downloads
from lsa_app.ui.safe_text import markdown, word_button
from lsa_app.views.comparing.counted import Counted, items_of
from lsa_app.views.comparing.group_tables import share_table
from lsa_core import InputError
from lsa_core.charts.comparisons import trend_figure
from lsa_core.grouping import Grouping
from lsa_core.stages.query import find_word
from lsa_core.support.messages import _
from lsa_core.trends import MOST_PERIODS, Trend, along_column, along_text

_USUAL_LINES, _MOST_LINES, _LISTED_MOVERS = 3, 6, 12


def trend_lines(guest: Visitor, periods: Grouping | None, has_themes: bool) -> None:
    """Without `periods`, the line runs through the text."""
    kinds = {"themes": _("Themes"), "words": _("Words")}
    if periods is None:
        kinds = dict(reversed(kinds.items()))
    with st.container(horizontal=True, vertical_alignment="bottom", key="trend-choice"):
        kind = "words"
        if has_themes:
            kind = choice(display.TREND_OF, _("Show"), kinds, label_visibility="collapsed")
        stages, themes = guest.analysis.stages, items_of(guest, kind) if kind == "themes" else None
        if periods:
            trend = along_column(stages, periods, themes)
        else:
            trend = along_text(stages, themes, MOST_PERIODS)
        items, problems = (_chosen_themes(trend), []) if themes else _typed_words(guest, trend)
    for problem in problems:
        st.warning(markdown(problem.message))
    if periods:
        _movers(trend, items)
    if not items:
        return
    counted = Counted(guest, trend.comparison, "trend", stretches=trend.stretches)
    chart(trend_figure(trend, np.array(items)), "trend", counted.pick)
    note = _("Each band is a 95% interval: the fewer documents, the wider.")
    if trend.stretches:
        note = _(
            "The documents are few, so the text is counted in {count:,} short stretches. "
            "Each band is a 95% interval.",
            count=len(trend.stretches.documents),
        )
    downloads(lambda: trend.table(np.array(items)), "trend", note)
    counted.passages()
    if periods:
        _earlier_and_later(guest, trend, range(len(themes.names)) if themes else items)


def _earlier_and_later(guest: Visitor, trend: Trend, items: Sequence[int]) -> None:
    """Figures to quote, from the steepest rise to the steepest fall."""
    verdicts = {1: "▲ " + _("Rising"), 0: _("Could be chance"), -1: "▼ " + _("Falling")}
    counted = Counted(guest, trend.halves(), "halves")
    earlier, later = counted.comparison.shares.T
    items = sorted(items, key=lambda item: earlier[item] - later[item])
    heading = _("Theme") if trend.items.kind == "theme" else _("Word")
    share_table(counted, items, heading, [verdicts[trend.tests.direction[item]] for item in items])
    downloads(lambda: trend.halves_table(np.array(items)), "earlier-and-later")
    counted.passages()


def _chosen_themes(trend: Trend) -> list[int]:
    names, chosen = dict(enumerate(trend.items.names)), current(display.TREND_THEMES)
    if chosen is None:
        chosen = trend.leading(_USUAL_LINES).tolist()
    chosen = [theme for theme in dict.fromkeys(chosen) if theme in names][:_MOST_LINES]
    st.multiselect(
        _("Themes"),
        **options_of(names),
        **viewed(display.TREND_THEMES, chosen),
        max_selections=_MOST_LINES,
        placeholder=_("Choose some themes."),
        label_visibility="collapsed",
        wrap=True,
    )
    return chosen


def _typed_words(guest: Visitor, trend: Trend) -> tuple[list[int], list[InputError]]:
    """The rows of the words, and why any of them has no line."""
    vocabulary = guest.analysis.stages.vocabulary
    usual = ", ".join(vocabulary.names(trend.leading(_USUAL_LINES)))
    text = typed(
        display.TREND_WORDS, _("Words"), usual, label_visibility="collapsed", icon=":material/edit:"
    )
    rows, problems, words = [], [], []
    for part in split_list(text or usual):
        words += [part] if part.casefold() in vocabulary else part.split()  # a phrase stays whole
    if len(words) > _MOST_LINES:
        problems.append(InputError("Only the first {count} words are drawn.", count=_MOST_LINES))
    for word in words[:_MOST_LINES]:
        try:
            rows.append(find_word(vocabulary, word))
        except InputError as error:
            problems.append(error)
    return list(dict.fromkeys(rows)), problems


def _movers(trend: Trend, drawn: Sequence[int]) -> None:
    """What rises and falls beyond chance. A click draws it."""
    if not trend.tests.direction.any():
        st.info(_("Nothing here rises or falls beyond chance."))
        return
    names = trend.items.names

    def draw(clicked: dict[str, Any]) -> None:
        if (name := clicked.get("word")) in names:
            items = list(dict.fromkeys([*drawn, names.index(name)]))[-_MOST_LINES:]
            if trend.items.kind == "theme":
                show(display.TREND_THEMES, items)
            else:
                show(display.TREND_WORDS, ", ".join(names[item] for item in items))

    lines = []
    for direction, label in ((1, _("Rising beyond chance:")), (-1, _("Falling beyond chance:"))):
        items = trend.moving(direction).tolist()
        chips = " ".join(word_button(names[item]) for item in items[:_LISTED_MOVERS])
        if len(items) > _LISTED_MOVERS:
            more = _("{count:,} more in the download", count=len(items) - _LISTED_MOVERS)
            chips += f' <span class="lsa-tag">{escape(more)}</span>'
        lines.append(f"<div><b>{escape(label)}</b> {chips or '—'}</div>")
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container():
            clickable(f'<div class="lsa-chips">{"".join(lines)}</div>', "movers", draw)
        with st.container(width=170):
            downloads(trend.movers_table, "rising-and-falling")
