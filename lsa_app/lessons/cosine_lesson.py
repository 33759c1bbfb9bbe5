"""Lesson 5: two words as arrows, with their angle."""

import numpy as np
import streamlit as st

from lsa_app.lessons.quiz import Quiz, Setup, plain_options
from lsa_app.lessons.widgets import control_row, opening, word_choice
from lsa_app.state import display
from lsa_app.ui.components import chart
from lsa_app.ui.controls import switch
from lsa_app.ui.downloads import folded_table
from lsa_core.space import Space
from lsa_core.support.messages import _
from lsa_core.tables import vector_table
from lsa_core.teaching.angles import near_and_far, offered_rows, plane_of
from lsa_core.teaching.figures import arrows_figure
from lsa_core.teaching.questions import best, shuffled


def pose(setup: Setup) -> Quiz:
    space = setup.analysis.space("ppmi")
    offered = setup.analysis.stages.vocabulary.names(offered_rows(space))
    word = setup.focus if setup.focus in offered else offered[0]
    word, *others = setup.words or (word, *near_and_far(space, word))
    others = [others[number] for number in shuffled(others)]
    cosines = np.array([space.similarity(word, other) for other in others])
    nearest = others[cosines.argmax()]
    plane = plane_of(space.word_vectors[[space.row(word), space.row(nearest)]])
    return Quiz(
        {"word": word, "nearest": nearest, "degrees": plane.degrees, "cosine": plane.cosine},
        plain_options(others),
        best(cosines),
        lambda: _picture(setup, space, offered, word, nearest),
        lambda: opening(setup.analysis.corpus),
    )


def _picture(setup: Setup, space: Space, offered: list[str], word: str, nearest: str) -> None:
    with control_row():
        words = [
            word_choice(display.FIRST_ARROW, _("First word"), offered, word),
            word_choice(display.SECOND_ARROW, _("Second word"), offered, nearest),
        ]
        unit = switch(display.UNIT_ARROWS, _("Both at length 1"))
    rows = np.array([space.row(word) for word in words])
    plane = plane_of(space.word_vectors[rows], unit)
    picture, text = st.columns([3, 2], gap="medium", vertical_alignment="center")
    with picture:
        chart(arrows_figure(words, plane), "lesson-arrows")
    with text:
        first, second = plane.lengths
        numbers = {"dot": plane.dot, "first": first, "second": second, "cosine": plane.cosine}
        st.markdown(setup.say("reading", **numbers))
        st.caption(setup.say("plane", dimensions=space.dimensions))
        if len(offered) < len(space.lengths):
            st.caption(setup.say("part", shown=len(offered), total=len(space.lengths)))
    folded_table(lambda: vector_table(space, np.unique(rows)), "lesson-arrows")
