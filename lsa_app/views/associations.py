"""The co-occurrence network."""

import pandas as pd
import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import chart, focus_on
from lsa_app.ui.controls import amount
from lsa_app.ui.downloads import folded_table
from lsa_app.views.context import in_context
from lsa_core.charts.maps import network_figure
from lsa_core.network import strongest_pairs
from lsa_core.support.messages import _


def network(guest: Visitor) -> None:
    analysis = guest.analysis
    pairs = strongest_pairs(
        analysis, amount(display.NETWORK_PAIRS, _("Strongest pairs"), 10, 150, step=10, width=240)
    )
    chart(network_figure(analysis, pairs, guest.focus), "network", focus_on)
    st.caption(
        _("A line joins two words that often occur together. Thicker is stronger: count × PPMI.")
    )
    in_context(guest.analysis, guest.focus)
    words, partners = (analysis.stages.vocabulary.names(pairs.rows[ends]) for ends in pairs.links.T)
    table = {"word": words, "partner": partners, "count": pairs.counts, "strength": pairs.strengths}
    folded_table(pd.DataFrame(table), "network")
