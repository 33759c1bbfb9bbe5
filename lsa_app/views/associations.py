"""The co-occurrence network, and the words that set groups apart."""

from html import escape

import pandas as pd
import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import chart, clickable, focus_on
from lsa_app.ui.controls import amount
from lsa_app.ui.downloads import downloads, folded_table
from lsa_app.ui.safe_text import html_table, word_button
from lsa_app.views.context import in_context
from lsa_app.views.reading_options import group_control
from lsa_core.charts.maps import network_figure
from lsa_core.groups import distinctive_words, group_sizes
from lsa_core.network import strongest_pairs
from lsa_core.support.messages import _, grouped

_CLEAR = 1.96  # z beyond which chance is an unlikely cause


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


def groups(guest: Visitor) -> None:
    group_control(guest)
    corpus = guest.work.corpus
    table, sizes = distinctive_words(guest.analysis), group_sizes(corpus)

    def chip(word: str, count: int, z: float) -> str:
        button = word_button(word, guest.focus)
        shown = f"<b>{button}</b>" if z >= _CLEAR else button
        return f'{shown}<span class="lsa-tag"> {grouped(count)}</span>'

    rows = []
    for name, size in sizes.items():
        words = table[table["group"] == name][["word", "count", "z"]].to_numpy()
        chips = " &nbsp; ".join(chip(*word) for word in words)
        rows.append(
            (f"<b>{escape(name[:60])}</b>", grouped(size), f'<div class="lsa-chips">{chips}</div>')
        )
    head = [
        _("Group"),
        _("Documents"),
        _("Words that set it apart, with their counts"),
    ]
    clickable(html_table(head, rows), "groups")
    note = _("Most distinctive first. Bold means z ≥ 1.96; the others may well be chance.")
    if left_out := len(corpus) - sum(sizes.values()):
        note += " " + _("Documents in no group or a small one: {count:,}.", count=left_out)
    downloads(table, "groups", note)
    in_context(guest.analysis, guest.focus)
