"""Lesson 6: synonyms come together, and a word with two meanings gets one point."""

from dataclasses import replace

import numpy as np
import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lsa_app.lessons.quiz import Quiz, Setup
from lsa_app.lessons.widgets import control_row, document_list, opening, word_choice
from lsa_app.state import display
from lsa_app.ui.components import chart
from lsa_app.ui.controls import amount, choice
from lsa_app.ui.downloads import folded_table
from lsa_core import analyze
from lsa_core.space import Space
from lsa_core.support.arrays import FloatArray, IntArray
from lsa_core.support.messages import _
from lsa_core.tables import rows_of
from lsa_core.teaching import meanings
from lsa_core.teaching.angles import Plane, plane_of
from lsa_core.teaching.figures import arrows_figure

_EDGES = (0.2, 0.5, 0.8)
_LEAST_AXES = 10  # for the slider to run over
_TYPICAL = 2  # documents of each group


def pose(setup: Setup) -> Quiz:
    analysis = setup.analysis
    wanted = analysis.stages.lsa_vectors.svd.dimensions
    settings = replace(analysis.settings, dimensions=max(wanted, _LEAST_AXES))
    space = analyze(analysis.corpus, settings).space("lsa")
    k = min(wanted, space.dimensions)
    rows = rows_of(analysis, setup.words) if setup.words else meanings.closest_strangers(space, k)
    word, other = analysis.stages.vocabulary.names(rows)
    cosine = plane_of(meanings.scaled(space, rows, k)).cosine
    return Quiz(
        {"word": word, "other": other, "dimensions": k, "cosine": cosine},
        *setup.bands(cosine, _EDGES),
        lambda: _picture(setup, space, rows, k),
        lambda: opening(analysis.corpus),
    )


def _picture(setup: Setup, space: Space, rows: IntArray, usual: int) -> None:
    parts = {"synonyms": _("Two words, one meaning"), "meanings": _("One word, two meanings")}
    with control_row():
        part = choice(display.LSA_PART, _("Section"), parts, label_visibility="collapsed")
        k = amount(display.LSA_AXES, _("Axes kept, k"), 1, space.dimensions, usual, width=200)
        word = _divided_word(setup, space, usual) if part == "meanings" else ""
    if word:
        _meanings(setup, space, word, k)
        return
    word, other = names = space.vocabulary.names(rows)
    plane, text = _draw(setup, space, names, meanings.scaled(space, rows, k), rows)
    text.markdown(setup.say("synonyms", word=word, other=other, k=k, cosine=plane.cosine))


def _divided_word(setup: Setup, space: Space, k: int) -> str:
    offered = space.vocabulary.names(meanings.repeated_rows(space))
    found = space.vocabulary.name(meanings.most_divided(space, k))
    default = setup.focus if setup.focus in offered else found
    return word_choice(display.DIVIDED_WORD, _("Word"), offered, default)


def _meanings(setup: Setup, space: Space, word: str, k: int) -> None:
    row = space.row(word)
    uses = meanings.split_uses(space.stage.svd, row, k)
    plane, text = _draw(setup, space, ["A", "B", word], uses.vectors, np.array([row]))
    with text:
        st.markdown(setup.say("meanings", word=word, degrees=plane.degrees))
        for group, documents in zip("AB", uses.documents, strict=True):
            st.markdown(setup.say("group", group=group, count=len(documents)))
            document_list(setup.analysis.corpus, documents[:_TYPICAL].tolist(), 70)
        st.caption(setup.say("groups"))


def _draw(
    setup: Setup, space: Space, names: list[str], vectors: FloatArray, skip: IntArray
) -> tuple[Plane, DeltaGenerator]:
    """Returns the arrows' plane, and the place beside it for what they show."""
    plane, rows = plane_of(vectors), meanings.company(space, vectors, skip)
    others, behind = space.vocabulary.names(rows), meanings.scaled(space, rows, vectors.shape[1])
    picture, text = st.columns([3, 2], gap="medium")
    with picture:
        chart(arrows_figure(names, plane, others, behind), "lesson-lsa")
        st.caption(setup.say("plane"))
    table = pd.DataFrame(np.vstack([vectors, behind]), [*names[:2], *others])
    folded_table(table.rename(columns=lambda axis: axis + 1), "lesson-lsa")
    return plane, text.container(gap="xsmall")
