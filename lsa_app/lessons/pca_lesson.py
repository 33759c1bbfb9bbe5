"""Lesson 3: a cloud of words turns onto its eigenvectors."""

import pandas as pd
import streamlit as st

from lsa_app.lessons.quiz import Quiz, Setup
from lsa_app.lessons.widgets import control_row, grids, opening
from lsa_app.state import display
from lsa_app.ui.components import chart
from lsa_app.ui.controls import amount, switch
from lsa_app.ui.downloads import folded_table
from lsa_core.support.messages import _
from lsa_core.teaching.figures import cloud_figure
from lsa_core.teaching.grid import grid, shaded_grid
from lsa_core.teaching.rotation import Cloud, counts_by_half

_EDGES = (0.6, 0.75, 0.9)
_EIGENVALUES = 4


def pose(setup: Setup) -> Quiz:
    table = counts_by_half(setup.analysis).set_axis([_("First half"), _("Second half")], axis=1)
    cloud = Cloud(table, centred=True)

    def evidence() -> None:
        grids(grid(table.T))
        _count_shown(setup, table)
        opening(setup.analysis.corpus)

    return Quiz(
        {"share": cloud.first_share, "degrees": cloud.degrees},
        *setup.bands(cloud.first_share, _EDGES),
        lambda: _picture(setup, table),
        evidence,
    )


def _picture(setup: Setup, table: pd.DataFrame) -> None:
    picture, numbers = st.columns([5, 4], gap="medium")
    with picture:
        with control_row():
            label = _("Turn towards the eigenvectors")
            turned = amount(display.CLOUD_TURN, label, 0, 100, step=5, format="%d%%", width=280)
            centred = switch(display.CLOUD_CENTRED, _("Centre"))
        cloud = Cloud(table, centred)
        titles = [_("Axis {number}", number=n) for n in (1, 2)] if turned else list(table.columns)
        chart(cloud_figure(list(table.index), cloud, turned / 100, titles), "lesson-cloud")
    with numbers:
        st.markdown(setup.say("centred" if centred else "uncentred", share=cloud.first_share))
        matrix = pd.DataFrame(cloud.covariance(turned / 100), titles, titles)
        grids(shaded_grid(matrix, ""))
        st.markdown(setup.say("spectra", points=len(table)))
        spectra = cloud.spectra()
        shown = spectra.iloc[:, :_EIGENVALUES]
        grids(grid(shown.assign(**{"…": None}) if spectra.size > shown.size else shown, 1))
    _count_shown(setup, table)
    folded_table(table, "lesson-cloud")


def _count_shown(setup: Setup, table: pd.DataFrame) -> None:
    if len(table) < (total := len(setup.analysis.stages.vocabulary)):
        st.caption(setup.say("part", shown=len(table), total=total))
