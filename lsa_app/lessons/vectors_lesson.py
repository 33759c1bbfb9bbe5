"""Lesson 1: the window steps along the text and the table fills."""

from html import escape

import streamlit as st

from lsa_app.lessons.quiz import Quiz, Setup, plain_options
from lsa_app.lessons.widgets import control_row
from lsa_app.state import display
from lsa_app.ui.components import chart
from lsa_app.ui.controls import amount, show
from lsa_app.ui.downloads import folded_table
from lsa_core.support.messages import _
from lsa_core.teaching.figures import filling_table
from lsa_core.teaching.questions import numbers_around
from lsa_core.teaching.window import MOST_TOKENS, Walk, first_walk

_WINDOW = display.WALK_WINDOW.default


def pose(setup: Setup) -> Quiz:
    walk = first_walk(setup.analysis)
    word, context, count = walk.fullest_cell(_WINDOW)
    numbers = numbers_around(count, 0, MOST_TOKENS, word + context)

    def evidence() -> None:
        st.html(_strip(walk, -1, []))
        _count_shown(setup, walk)

    return Quiz(
        {"word": word, "context": context, "count": count, "window": _WINDOW},
        plain_options(numbers),
        {numbers.index(count)},
        lambda: _picture(setup, walk),
        evidence,
    )


def _picture(setup: Setup, walk: Walk) -> None:
    last = len(walk.tokens)
    with control_row():
        step = amount(display.WALK_STEP, _("Step"), 1, last, width=280)
        for label, goal in ((_("Previous"), step - 1), (_("Next"), step + 1)):
            st.button(
                label, disabled=not 1 <= goal <= last, on_click=show, args=(display.WALK_STEP, goal)
            )
        window = amount(display.WALK_WINDOW, _("Window"), 1, 3, width=120)
    place, table = step - 1, walk.counts(window, step)
    word, fullest = walk.tokens[place], int(walk.counts(window, last).max(axis=None))
    text, picture = st.columns([2, 3], gap="medium")
    with text:
        st.html(_strip(walk, place, walk.contexts(place, window)))
        st.markdown(setup.say("reading", word=word, vector=", ".join(map(str, table.loc[word]))))
        _count_shown(setup, walk)
    with picture:
        chart(filling_table(table, word, fullest), "lesson-counts")
    folded_table(table, "lesson-counts")


def _strip(walk: Walk, centre: int, contexts: list[int]) -> str:
    parts = []
    for place, word in enumerate(walk.tokens):
        if place and walk.segments[place] != walk.segments[place - 1]:
            parts.append("/")
        style = "lsa-0" if place == centre else "lsa-1" if place in contexts else ""
        parts.append(f'<mark class="{style}">{escape(word)}</mark>')
    return f'<p class="lsa-strip">{" ".join(parts)}</p>'


def _count_shown(setup: Setup, walk: Walk) -> None:
    total = len(setup.analysis.stages.vocabulary.sequence.tokens)
    if len(walk.tokens) < total or walk.segments[0] != walk.segments[-1]:
        st.caption(setup.say("part", shown=len(walk.tokens), total=total))
