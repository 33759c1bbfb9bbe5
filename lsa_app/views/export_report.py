"""The report, with the visitor's own themes, filter and column."""

from contextlib import suppress

import streamlit as st

from lsa_app.report import html_report
from lsa_app.samples import SAMPLES
from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import current, switch
from lsa_app.ui.downloads import download
from lsa_app.ui.filter_notice import filter_in_words
from lsa_app.views.space_choice import chosen_space
from lsa_app.views.word_map import lay_out
from lsa_core import InputError
from lsa_core.grouping import grouping
from lsa_core.support.messages import _


def report_download(guest: Visitor) -> None:
    st.subheader(_("Report"), anchor=False)
    st.markdown(
        _(
            "One HTML file with your themes and comparison, the map, the tables and a methods "
            "paragraph. It opens in any browser, offline. It holds words, counts and groups' "
            "names, and quotes the documents only if you ask."
        )
    )
    passages = switch(display.REPORT_PASSAGES, _("Quote typical passages"))
    # The file is made later, in another thread, from what the page shows now.
    drawn, work = lay_out(chosen_space(guest), simple=True), guest.work
    whole, shown, focus, language = guest.whole, guest.analysis, guest.focus, guest.language
    column, remark = current(display.COMPARE_BY), filter_in_words(guest)

    def make() -> bytes:
        themes = None
        with suppress(InputError):  # a text may be too small for themes
            themes = work.themes.themes(whole, shown)
        comparable = column in shown.corpus.column_names and (
            len(grouping(shown.corpus, str(column)).names) > 1
        )
        page = html_report(
            *drawn,
            focus=focus,
            title=str(SAMPLES[work.source.sample].title) if work.source.sample else "",
            language=language,
            themes=themes,
            compare=column if comparable else None,
            passages=passages,
            remark=remark,
        )
        return page.encode(errors="replace")

    download(_("Download the report"), "report.html", make)
