"""Lesson 2: frequent pairs beside informative ones."""

import pandas as pd
import streamlit as st

from lsa_app.lessons.quiz import Quiz, Setup
from lsa_app.lessons.widgets import opening
from lsa_app.state import display
from lsa_app.ui.components import chart
from lsa_app.ui.controls import amount, formula
from lsa_app.ui.downloads import folded_table
from lsa_app.views.trace import worked_formulas
from lsa_core.charts.bars import word_bars
from lsa_core.support.messages import _
from lsa_core.teaching.pairs import MOST_PAIRS, contenders, frequent_pairs, informative_pairs
from lsa_core.teaching.questions import best, shuffled
from lsa_core.tracing import trace_cell

_LEAST = display.LEAST_COUNT.default
_STEPS, _BARS = 20, 8


def pose(setup: Setup) -> Quiz:
    pairs = frequent_pairs(setup.analysis)
    offered = contenders(pairs, _LEAST)
    offered = offered.iloc[shuffled(_names(offered))]
    winner, frequent = offered.loc[[offered["PPMI"].idxmax()]], pairs.iloc[0]
    values = {name.lower(): value for name, value in winner.iloc[0].items()}
    return Quiz(
        values | {f"frequent_{name.lower()}": value for name, value in frequent.items()},
        [setup.lesson.message("option", **pair) for pair in offered.to_dict("records")],
        best(offered["PPMI"].to_numpy()),
        lambda: _picture(setup, pairs, winner),
        lambda: opening(setup.analysis.corpus),
    )


def _picture(setup: Setup, pairs: pd.DataFrame, winner: pd.DataFrame) -> None:
    low, high = (max(int(count), 1) for count in pairs["count"].agg(["min", "max"]))
    high = min(high, low + _STEPS)
    least = amount(display.LEAST_COUNT, _("Least count"), low, high, width=240)
    lists = (
        (_("Most frequent: count"), pairs.head(_BARS), "count", 0),
        (_("Most informative: PPMI"), informative_pairs(pairs, least, _BARS), "PPMI", 2),
    )
    for column, (title, table, measure, decimals) in zip(st.columns(2), lists, strict=True):
        with column:
            st.markdown(f"**{title}**")
            bars = word_bars(_names(table), table[measure].tolist(), _names(winner)[0], decimals)
            chart(bars, f"lesson-{measure}", title=title)
    st.markdown(setup.say("reading"))
    if len(pairs) == MOST_PAIRS:
        st.caption(setup.say("part", shown=len(pairs)))
    word, partner = winner.iloc[0][["word", "partner"]]
    worked = worked_formulas(trace_cell(setup.analysis, word, partner))
    formula(setup.say("worked", word=word, partner=partner), latex=worked)
    folded_table(pairs, "lesson-pairs")


def _names(pairs: pd.DataFrame) -> list[str]:
    return (pairs["word"] + " + " + pairs["partner"]).tolist()
