"""The themes as sorted bars with their passages, and the documents of the one that is open."""

from functools import partial
from html import escape

import numpy as np
import streamlit as st

from lsa_app.state import display, theme_edits
from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import chart
from lsa_app.ui.controls import bound, current, fold, show
from lsa_app.ui.downloads import downloads
from lsa_app.ui.safe_text import code, passage_item
from lsa_app.views.coded_sheet import sheet_download
from lsa_app.views.document_viewer import openable
from lsa_app.views.evidence import documents_behind
from lsa_app.views.theme_editing import edit_controls, new_theme_control
from lsa_core.charts.bars import share_bars
from lsa_core.charts.comparisons import percent
from lsa_core.passages import Passage, best_passage
from lsa_core.stages.theme_definitions import MAX_THEMES
from lsa_core.support.messages import InputError, _, grouped
from lsa_core.theme_passages import theme_passage, typical_passages
from lsa_core.themes import Themes, automatic_count

_NO_THEME = " "  # in place of a name, which is never blank


def theme_overview(guest: Visitor) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", gap="small"):
        try:
            themes = guest.themes
        except InputError:
            new_theme_control()  # a word list needs no SVD
            raise
        _count_control(guest)
        new_theme_control()
        if guest.work.earlier_themes:
            st.button(_("Undo"), on_click=theme_edits.undo, icon=":material/undo:")
        st.space("stretch")
        sheet_download(guest)
    chosen = current(display.THEME)
    if chosen in themes.names:
        _open_theme(guest, themes, themes.names.index(chosen))
    elif chosen == _NO_THEME:
        _without_theme(guest, themes)
    else:
        _all_themes(guest, themes)


def _count_control(guest: Visitor) -> None:
    count = guest.work.themes.count or automatic_count(guest.whole.stages)
    st.number_input(
        _("Themes to find"),
        1,
        MAX_THEMES,
        help=_("Finds the themes afresh. Your word lists stay, and Undo brings back the rest."),
        width=150,
        **bound("theme-count", count, theme_edits.find_again),
    )


def _all_themes(guest: Visitor, themes: Themes) -> None:
    table, total = themes.table, len(themes.stages.corpus)
    longest = table["share"].max() or 1
    rows: list[str] = []
    passages: list[Passage] = []
    for theme, (name, words, size, share) in enumerate(table.itertuples(index=False)):
        typical = typical_passages(themes, theme)
        numbered = enumerate(typical, start=len(passages))
        quotes = "".join(passage_item(guest.analysis.corpus, one, n) for n, one in numbered)
        rows.append(_row(name, words, size, share, share / longest, quotes))
        passages += typical
    if without := int(np.count_nonzero(themes.main < 0)):
        share = without / total
        rows.append(_row(_NO_THEME, "", without, share, min(share / longest, 1), ""))
    html = f'<div class="lsa-themes">{"".join(rows)}</div>'
    openable(guest.analysis, html, passages, "themes", _open)
    downloads(table, "themes", _("Shares are of {total:,} documents.", total=total))
    if len(themes):
        with (box := fold(display.THEME_CHART_OPEN, _("As a chart"), icon=":material/bar_chart:")):
            if box.open:
                chart(
                    share_bars(table), "themes", lambda pick: show(display.THEME, pick.get("word"))
                )


def _row(name: str, words: str, size: int, share: float, length: float, quotes: str) -> str:
    title = _("No theme") if name == _NO_THEME else name
    return (
        f'<section><div><button class="lsa-theme" data-theme="{escape(name)}">'
        f"<b>{escape(title)}</b>"
        f'<span class="lsa-share"><i style="width:{length:.1%}"></i></span>'
        f'<span><b>{percent(share)}</b><span class="lsa-tag">({grouped(size)})</span></span>'
        f'</button><p>{escape(words)}</p></div><ul class="lsa-passages">{quotes}</ul></section>'
    )


def _open(pick: dict[str, str]) -> None:
    show(display.THEME, pick.get("theme"))


def _heading(title: str, size: int, total: int) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(_("All themes"), on_click=_open, args=({},), icon=":material/arrow_back:")
        counts = _(
            "{share}: {count:,} of {total:,} documents",
            share=percent(size / total),
            count=size,
            total=total,
        )
        st.subheader(f"{title} · {counts}", anchor=False)


def _open_theme(guest: Visitor, themes: Themes, theme: int) -> None:
    documents = themes.documents(theme).tolist()
    _heading(code(themes.names[theme]), len(documents), len(guest.analysis.corpus))
    passages, editor = st.columns([2, 1], gap="large")
    with passages:
        quote = partial(theme_passage, themes, theme)
        documents_behind(guest.analysis, documents, quote, display.THEME_PAGER, "theme-documents")
    with editor:
        edit_controls(themes, theme)


def _without_theme(guest: Visitor, themes: Themes) -> None:
    documents = np.flatnonzero(themes.main < 0).tolist()
    _heading(_("No theme"), len(documents), len(guest.analysis.corpus))
    opening = partial(best_passage, guest.analysis, words=())
    documents_behind(guest.analysis, documents, opening, display.THEME_PAGER, "without-theme")
