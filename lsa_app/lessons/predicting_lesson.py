"""Lesson 7: the memory that counting needs, and Word2Vec's neighbours beside ours."""

from html import escape

import pandas as pd
import streamlit as st

from lsa_app.lessons.quiz import Quiz, Setup
from lsa_app.lessons.widgets import opening, word_choice
from lsa_app.state import display
from lsa_app.ui.components import chart
from lsa_app.ui.controls import choice, requested, show
from lsa_app.ui.downloads import downloads, folded_table
from lsa_app.ui.safe_text import html_table
from lsa_app.views.similar_words import rare_words_note
from lsa_core.space import Space
from lsa_core.support.messages import _
from lsa_core.teaching import table_growth, word2vec
from lsa_core.teaching.angles import offered_rows
from lsa_core.teaching.figures import memory_figure

_EDGES = (10, 100, 1_000)
_NEIGHBOURS = 8
_INSTALL = 'pip install ".[gensim]"'


def pose(setup: Setup) -> Quiz:
    table = table_growth.memory_table(setup.analysis)
    figures = table_growth.outlook(table)

    def picture() -> None:
        parts = {"memory": _("Memory"), "word2vec": _("Word2Vec's neighbours")}
        if (
            choice(display.PREDICTING_PART, _("Section"), parts, label_visibility="collapsed")
            == "memory"
        ):
            _memory(setup, table, figures["measured"])
        elif not word2vec.available():
            st.info(setup.say("install"))
            st.code(_INSTALL, "bash")
        else:
            _word2vec(setup)

    return Quiz(
        dict(figures),
        *setup.bands(figures["ratio"], _EDGES),
        picture,
        lambda: opening(setup.analysis.corpus),
    )


def _memory(setup: Setup, table: pd.DataFrame, measured: float) -> None:
    chart(memory_figure(table), "lesson-memory")
    sizes = {"dimensions": table_growth.DIMENSIONS, "bytes": table_growth.BYTES}
    st.caption(setup.say("reading", measured=measured, **sizes))
    headings = {
        "words": _("Words"),
        "cells": _("Filled cells"),
        "measured": _("Measured"),
        "dense": _("Dense, in bytes"),
        "sparse": _("Sparse, in bytes"),
        "word2vec": _("Word2Vec, in bytes"),
    }
    folded_table(table.rename(columns=headings), "lesson-memory")


def _word2vec(setup: Setup) -> None:
    analysis = setup.analysis
    job = analysis.stages.ppmi_vectors.key.hex()
    with requested(display.TRAINED, job) as wanted:
        trained = (analysis.space("ppmi"), word2vec.train(analysis)) if wanted else None
    if trained:
        _neighbours(setup, *trained)
    else:
        st.markdown(setup.say("invitation", tokens=len(analysis.stages.vocabulary.sequence.tokens)))
        st.button(_("Train Word2Vec"), type="primary", on_click=show, args=(display.TRAINED, job))


def _neighbours(setup: Setup, space: Space, model: word2vec.Model) -> None:
    analysis = setup.analysis
    offered = analysis.stages.vocabulary.names(offered_rows(space))
    default = setup.focus if setup.focus in offered else offered[0]
    lists, text = st.columns([3, 2], gap="medium")
    with text:
        word = word_choice(display.PREDICTED_WORD, _("Word"), offered, default)
    found = {
        _("Counting: PPMI + SVD"): space.neighbours(word, _NEIGHBOURS),
        _("Predicting: Word2Vec"): word2vec.neighbours(
            analysis, model, space.row(word), _NEIGHBOURS
        ),
    }
    ours, theirs = found.values()
    shared = set(ours["word"]) & set(theirs["word"])

    def entry(name: str, cosine: float) -> str:
        shown = f"<b>{escape(name)}</b>" if name in shared else escape(name)
        return f'{shown} <span class="lsa-tag">{cosine:.2f}</span>'

    columns = ([entry(*row) for row in table.to_numpy()] for table in found.values())
    with lists:
        st.html(html_table(list(found), zip(*columns, strict=False)))
        downloads(lambda: pd.concat(found, names=["method"]).reset_index(0), "lesson-neighbours")
        rare_words_note(space.vocabulary)
    text.markdown(setup.say("comparison", shared=len(shared), top=len(ours)))
    effort = {"passes": model.passes, "seconds": model.seconds}
    text.caption(setup.say("training", dimensions=model.directions.shape[1], **effort))
