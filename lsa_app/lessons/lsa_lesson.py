"""Lesson 6: words that never meet can come close, and a word with two meanings gets one arrow."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

import numpy as np
import pandas as pd
import streamlit as st

from lsa_app.lessons.quiz import Quiz, Setup
from lsa_app.lessons.widgets import control_row, large_chart, opening, pixels, word_choice
from lsa_app.state import display
from lsa_app.ui.controls import algebra, amount, choice
from lsa_app.ui.downloads import folded_table
from lsa_app.ui.safe_text import marked
from lsa_core import analyze
from lsa_core.charts.style import COLOURS
from lsa_core.space import Space
from lsa_core.support.arrays import FloatArray, IntArray
from lsa_core.support.messages import Message, _
from lsa_core.tables import rows_of
from lsa_core.teaching import meanings
from lsa_core.teaching.angles import CLOSE, UNRELATED, Plane, plane_of
from lsa_core.teaching.figures import arrows_figure
from lsa_core.teaching.low_rank import cuts_a_tie

_EDGES = (UNRELATED, CLOSE, 0.8)  # of the ranges that the cosine is predicted in
_LEAST_AXES = 10  # for the slider to run over
_GROUPS = "AB"
_DIVIDED_FROM = 30  # degrees between the groups' arrows
_MORE_PASSAGES = 5  # of each group, where there is room
_WHOLE_TEXT_UP_TO = 10  # documents
_CAPTION_HEIGHT, _GROUPS_HEIGHT = 25, 70  # pixels beneath the chart


def pose(setup: Setup) -> Quiz:
    analysis = setup.analysis
    wanted = analysis.stages.lsa_vectors.svd.dimensions
    settings = replace(analysis.settings, dimensions=max(wanted, _LEAST_AXES))
    space = analyze(analysis.corpus, settings).space("lsa")
    k = min(wanted, space.dimensions)
    if setup.words:
        rows = rows_of(analysis, setup.words)
    else:
        rows, k = meanings.closest_strangers(space, k)
    word, other = space.vocabulary.names(rows)
    cosine = plane_of(meanings.scaled(space, rows, k)).shown_cosine
    conclusion = _conclusion(setup, space, rows, k, cosine)
    return Quiz(
        {"word": word, "other": other, "dimensions": k, "cosine": cosine, "conclusion": conclusion},
        *setup.bands(cosine, _EDGES),
        lambda: _picture(setup, space, rows, k),
        lambda: _evidence(setup, space, rows),
    )


def _conclusion(setup: Setup, space: Space, rows: IntArray, k: int, cosine: float) -> Message:
    if k == 1:
        return setup.lesson.message("line")
    if cosine < CLOSE:
        return setup.lesson.message("apart")
    if companion := meanings.companion(space, rows):
        return setup.lesson.message("linked", companion=companion)
    return setup.lesson.message("crowded")


def _evidence(setup: Setup, space: Space, rows: IntArray) -> None:
    """A short text in full, or else some documents of each word, to predict from."""
    if len(setup.analysis.corpus) <= _WHOLE_TEXT_UP_TO:
        opening(setup.analysis.corpus)
        return
    words = space.vocabulary.names(rows)
    documents = [space.vocabulary.term_counts[[row]].indices for row in rows]
    _passages(setup, words, words, documents, _MORE_PASSAGES)


def _picture(setup: Setup, space: Space, rows: IntArray, usual: int) -> None:
    parts = {"synonyms": _("Two words"), "meanings": _("Two meanings?")}
    with control_row():
        part = choice(display.LSA_PART, _("Section"), parts, label_visibility="collapsed")
        label, width = _("Axes kept, k"), pixels(125)
        k = amount(display.LSA_AXES, label, 1, space.dimensions, usual, width=width)
        word_place = st.container(width="content")
    if part == "synonyms":
        _strangers(setup, space, rows, k)
        return
    offered = space.vocabulary.names(meanings.repeated_rows(space))
    found = space.vocabulary.name(meanings.most_divided(space, usual))
    default = setup.focus if setup.focus in offered else found
    with word_place:
        word = word_choice(display.DIVIDED_WORD, _("Word"), offered, default, width=125)
    _meanings(setup, space, word, k)


def _strangers(setup: Setup, space: Space, rows: IntArray, k: int) -> None:
    vectors = meanings.scaled(space, rows, k)
    with setup.beneath, algebra():
        st.markdown(f"{setup.say('method')}\n\n{setup.say('choosing')}")
    if plane := _draw(setup, space, space.vocabulary.names(rows), vectors, rows):
        cosine = plane.shown_cosine
        conclusion = setup.lesson.message(_doubt(space, k) or ("moved" if cosine else "unmoved"))
        setup.beside.markdown(setup.say("reading", k=k, cosine=cosine, conclusion=conclusion))


def _meanings(setup: Setup, space: Space, word: str, k: int) -> None:
    row = space.row(word)
    uses = meanings.split_uses(space.stage.svd, row, k)
    with setup.beneath, algebra():
        st.markdown(f"{setup.say('method')}\n\n{setup.say('splitting')}")
        _passages(setup, _GROUPS, [word, word], uses.documents, _MORE_PASSAGES)
    plane = _draw(setup, space, [*_GROUPS, word], uses.vectors, np.array([row]), _GROUPS_HEIGHT)
    _passages(setup, _GROUPS, [word, word], uses.documents, 1)
    if plane:
        degrees = round(plane.degrees)
        kind = _doubt(space, k) or ("divided" if degrees >= _DIVIDED_FROM else "united")
        conclusion = setup.lesson.message(kind)
        setup.beside.markdown(
            setup.say("meanings", word=word, degrees=degrees, conclusion=conclusion)
        )


def _doubt(space: Space, k: int) -> str | None:
    """If an angle on k axes proves nothing, the name of the sentence that says why."""
    if k == 1:
        return "line"
    return "tied" if cuts_a_tie(space.singular_values, k) else None


def _draw(
    setup: Setup,
    space: Space,
    names: list[str],
    vectors: FloatArray,
    skip: IntArray,
    spare: int = 0,
) -> Plane | None:
    """Returns the two arrows' plane, or says which arrow is gone."""
    k = vectors.shape[1]
    for name, vector in zip(names, vectors, strict=False):
        if not vector.any():
            st.info(setup.say("gone", word=name, k=k))
            return None
    plane = plane_of(vectors)
    rows = meanings.company(space, vectors, plane.basis, skip)
    others, behind = space.vocabulary.names(rows), meanings.scaled(space, rows, k)
    large_chart(arrows_figure(names, plane, others, behind), "lesson-lsa", spare + _CAPTION_HEIGHT)
    if others:
        st.caption(setup.say("plane"))
    table = pd.DataFrame(np.vstack([vectors, behind]), [*names[:2], *others])
    with setup.beneath:
        folded_table(table.rename(columns=lambda axis: axis + 1), "lesson-lsa")
    return plane


def _passages(
    setup: Setup,
    names: Sequence[str],
    words: Sequence[str],
    groups: Sequence[IntArray],
    count: int,
) -> None:
    """Side by side in the arrows' colours, each group's word in its first `count` documents."""
    columns = []
    for name, word, documents, colour in zip(names, words, groups, COLOURS, strict=False):
        heading = str(setup.lesson.message("group", group=name, count=len(documents)))
        found = (meanings.glimpse(setup.analysis, int(d), word) for d in documents[:count])
        lines = "".join(f"<div>{marked(passage)}</div>" for passage in found)
        columns.append(f'<div style="border-color: {colour}"><b>{escape(heading)}</b>{lines}</div>')
    st.html(f'<div class="lsa-groups">{"".join(columns)}</div>')
