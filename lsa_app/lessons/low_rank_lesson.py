"""Lesson 4: U, S and Vᵀ at rank k, and the table that they rebuild."""

import streamlit as st

from lsa_app.lessons.quiz import Quiz, Setup, plain_options
from lsa_app.lessons.widgets import control_row, grids
from lsa_app.state import display
from lsa_app.ui.controls import amount, choice
from lsa_app.ui.downloads import downloads
from lsa_core.support.messages import _
from lsa_core.teaching.grid import shaded_grid
from lsa_core.teaching.low_rank import Factors, small_table
from lsa_core.teaching.questions import numbers_around

_GOAL = 0.8


def pose(setup: Setup) -> Quiz:
    factors = Factors(small_table(setup.analysis))
    needed = factors.needed(_GOAL)
    numbers = numbers_around(needed, 1, factors.rank, "".join(factors.table.index))

    def evidence() -> None:
        grids(shaded_grid(factors.table, _("Words × documents")))
        _count_shown(setup, factors)

    return Quiz(
        {"rank": factors.rank, "goal": _GOAL, "needed": needed, "kept": factors.kept(needed)},
        plain_options(numbers),
        {numbers.index(needed)},
        lambda: _picture(setup, factors),
        evidence,
    )


def _picture(setup: Setup, factors: Factors) -> None:
    with control_row():
        k = amount(display.LOW_RANK_AXES, _("Axes kept, k"), 1, factors.rank, width=220)
        names = {"rebuilt": _("Rebuilt"), "original": _("Original"), "error": _("Difference")}
        shown = choice(display.LOW_RANK_TABLE, _("Table"), names, label_visibility="collapsed")
        st.markdown(
            setup.say("reading", k=k, kept=factors.kept(k), error=factors.error(k)), width="stretch"
        )
    table, rebuilt, (left, values, right) = factors.table, factors.rebuilt(k), factors.first(k)
    tables = {
        "rebuilt": (rebuilt, "U·S·Vᵀ"),
        "original": (table, "X"),
        "error": (factors.difference(k), "X − U·S·Vᵀ"),
    }
    grids(
        shaded_grid(*tables[shown], like=table),
        shaded_grid(left, "U"),
        shaded_grid(values, "S") + shaded_grid(right, "Vᵀ"),
    )
    _count_shown(setup, factors)
    downloads(tables[shown][0], f"lesson-{shown}", _("Blue is positive and orange is negative."))


def _count_shown(setup: Setup, factors: Factors) -> None:
    words, documents = factors.table.shape
    all_words, all_documents = setup.analysis.term_counts.shape
    if (words, documents) != (all_words, all_documents):
        totals = {"all_words": all_words, "all_documents": all_documents}
        st.caption(setup.say("part", words=words, documents=documents, **totals))
