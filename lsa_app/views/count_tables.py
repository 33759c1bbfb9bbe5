"""The co-occurrence, PPMI and term-document tables."""

import streamlit as st

from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import chart
from lsa_app.ui.controls import amount, choice, current, show, switch, viewed
from lsa_app.ui.downloads import folded_table
from lsa_app.views.trace import traced_cell
from lsa_core import tables
from lsa_core.charts.heatmaps import NUMBERED_UP_TO, heatmap
from lsa_core.support.arrays import IntArray
from lsa_core.support.messages import _

_ALL_UP_TO, _MOST = 20, 100
_OFFERED_WORDS = 2_000


def pair_matrix(guest: Visitor, matrix: str) -> None:
    """`cooccurrence` or `ppmi`, and beneath it the cell that was clicked."""
    analysis = guest.analysis
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        rows = _chosen_rows(guest)
        if switch("related", _("Related words together"), len(analysis.kept.words) > 8):
            rows = tables.related_rows(analysis, rows)
    table = tables.pair_table(analysis, matrix, rows)
    cell = [
        word for word in current("cell", [""]) if isinstance(word, str) and word in analysis.numbers
    ]
    figure = heatmap(table, guest.focus, cell, decimals=1 if matrix == "cooccurrence" else 2)
    chart(figure, matrix, lambda pick: show(cell=[pick.get("row"), pick.get("column")]))
    _count_shown(guest, len(rows))
    with st.container():
        if len(cell) == 2:
            traced_cell(analysis, *cell)
    folded_table(table, matrix)


def document_matrix(guest: Visitor) -> None:
    analysis = guest.analysis
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        rows = _chosen_rows(guest)
        weighted = switch("weighted", _("Weighted, as LSA sees it"))
    table = tables.document_table(analysis, rows, NUMBERED_UP_TO - 6, weighted)
    chart(
        heatmap(table, guest.focus),
        "term-document",
        lambda pick: show(**{"cell-document": pick.get("column")}),
    )
    _count_shown(guest, len(rows))
    st.caption(
        _(
            "Documents shown: {shown:,} of {total:,}, those with most of these words. "
            "Click a column to read its document.",
            shown=table.shape[1],
            total=len(analysis.corpus),
        )
    )
    for number in table.columns[table.columns.astype(str) == current("cell-document", "")]:
        st.text(f"{number}. {analysis.corpus.excerpt(number - 1, 600)}")
    folded_table(table, "term-document")


def _chosen_rows(guest: Visitor) -> IntArray:
    analysis, size = guest.analysis, len(guest.analysis.kept.words)
    if size <= _ALL_UP_TO:
        return tables.frequent_rows(analysis, size)
    ways = {
        "frequent": _("Most frequent"),
        "partners": _("Focus word's partners"),
        "chosen": _("Chosen words"),
    }
    way = choice("rows", _("Words"), ways)
    if way == "chosen":
        offered = analysis.names(tables.frequent_rows(analysis, _OFFERED_WORDS))
        words = [w for w in current("words", offered[:5]) if isinstance(w, str)][:_MOST]
        options = list(dict.fromkeys([*words, *offered]))
        st.multiselect(
            _("Chosen words"),
            options,
            **viewed("words", words),
            accept_new_options=True,
            max_selections=_MOST,
        )
        return tables.rows_of(analysis, words)
    count = amount("size", _("How many"), 5, min(size, _MOST), _ALL_UP_TO, width=160)
    if way == "frequent":
        return tables.frequent_rows(analysis, count)
    return tables.partner_rows(analysis, guest.focus or tables.most_telling_word(analysis), count)


def _count_shown(guest: Visitor, shown: int) -> None:
    if shown < (total := len(guest.analysis.kept.words)):
        st.caption(
            _(
                "Words shown: {shown:,} of {total:,}. The Export page has the whole table.",
                shown=shown,
                total=total,
            )
        )
