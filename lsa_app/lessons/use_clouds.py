"""Lesson 8's picture of a word's uses, in which every dot and count leads to its sentences."""

from html import escape
from typing import Any

import pandas as pd
import streamlit as st

from lsa_app.lessons.quiz import Setup
from lsa_app.state import display
from lsa_app.state.visitor import visitor
from lsa_app.ui.components import chart, clickable
from lsa_app.ui.controls import current, pager, show
from lsa_app.ui.downloads import folded_table
from lsa_app.ui.safe_text import marked, passage_list
from lsa_app.views.document_viewer import open_document, openable
from lsa_app.views.evidence import PASSAGES_A_PAGE
from lsa_core.analysis import Analysis
from lsa_core.charts.style import shortened
from lsa_core.passages import Passage
from lsa_core.support.messages import _
from lsa_core.teaching.senses import Clouds
from lsa_core.teaching.senses_figure import SIDE_COLOURS, senses_figure
from lsa_core.teaching.uses import sentence_at

_BRIEF, _WHOLE = 42, 150  # characters on each side of the word
_LONGEST_NAME = 14  # characters of a word that names a side


def brief_sentences(analysis: Analysis, positions: list[int]) -> str:
    """The sentences at these positions as an HTML list, in which nothing opens."""
    items = (f"<li>{marked(sentence_at(analysis, place, _BRIEF))}</li>" for place in positions)
    return f'<ul class="lsa-passages">{"".join(items)}</ul>'


def use_clouds(setup: Setup, word: str, clouds: Clouds, context: float) -> None:
    analysis = setup.analysis
    passages = [sentence_at(analysis, place, _WHOLE) for place in clouds.positions.tolist()]
    typical = map(analysis.stages.vocabulary.names, clouds.names)
    names = [" · ".join(shortened(one, _LONGEST_NAME) for one in words) for words in typical]
    figure = senses_figure(word, clouds, context, [one.text for one in passages], names)
    chart(figure, "lesson-uses", lambda pick: show(display.CLICKED_USE, pick.get("document")))
    if (use := current(display.CLICKED_USE)) is not None:
        show(display.CLICKED_USE, None)
        if 0 <= use < len(passages):
            open_document(_whole_text(setup), passages[use])

    for side, column in enumerate(st.columns(2)):
        with column:
            _side(analysis, clouds, side, names[side])
    with setup.beneath:
        opened = current(display.OPEN_SIDE)
        if opened in ([clouds.row, 0], [clouds.row, 1]):
            side = opened[1]
            _sentences(setup, names[side], [passages[use] for use in clouds.members(side)])
        folded_table(lambda: _table(clouds, context, passages), "lesson-uses")


def _side(analysis: Analysis, clouds: Clouds, side: int, name: str) -> None:
    """Its count, which opens its sentences, and the most typical of them.

    The legend names two clouds. The halves of a single cloud are named here.
    """

    def open_side(_pick: dict[str, Any]) -> None:
        show(display.OPEN_SIDE, [clouds.row, side])

    members = clouds.members(side)
    count = escape(_("Uses: {count}", count=len(members)))
    button = f'<button class="lsa-count" data-side="{side}">{count}</button>'
    if clouds.verdict == "parted":
        heading = f'<span style="color:{SIDE_COLOURS[side]}">{"●■"[side]}</span> {button}'
    else:
        heading = f"{'←→'[side]} {button} <small>{escape(name)}</small>"
    sentence = brief_sentences(analysis, clouds.positions[members[:1]].tolist())
    html = f'<div class="lsa-side">{heading}{sentence}</div>'
    clickable(html, f"side-{side}", open_side)


def _sentences(setup: Setup, name: str, passages: list[Passage]) -> None:
    whole = _whole_text(setup)
    with st.container(border=True):
        text = st.container()
        first = pager(
            display.SIDE_PAGER, len(passages), PASSAGES_A_PAGE, current(display.OPEN_SIDE)
        )
        shown = passages[first : first + PASSAGES_A_PAGE]
        html = f"<div data-reveal><b>{escape(name)}</b>{passage_list(whole.corpus, shown)}</div>"
        with text:
            openable(whole, html, shown, "side-sentences")
        st.button(_("Close"), on_click=show, args=(display.OPEN_SIDE, None), size="small")


def _whole_text(setup: Setup) -> Analysis:
    """For opening documents: the beginning of a large text lacks their rows and columns."""
    return visitor().analysis if current(display.LESSON_ON_OWN_TEXT) else setup.analysis


def _table(clouds: Clouds, context: float, passages: list[Passage]) -> pd.DataFrame:
    x, y = clouds.mixed(context).T
    sides = ["←→"[side] for side in clouds.on_right.tolist()]
    sentences = [passage.text for passage in passages]
    return pd.DataFrame({_("Sentence"): sentences, _("Side of the cut"): sides, "x": x, "y": y})
