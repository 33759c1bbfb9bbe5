"""The report, with the visitor's own themes, filter and comparison."""

import streamlit as st

from lsa_app.report.document import report_parts
from lsa_app.samples import SAMPLES
from lsa_app.state import display
from lsa_app.state.filter_words import filter_in_words
from lsa_app.state.pictured import chosen_sides, compared_in_view
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import switch
from lsa_app.ui.downloads import download
from lsa_app.views.space_choice import chosen_space
from lsa_app.views.word_map import lay_out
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
    drawn, sample = lay_out(chosen_space(guest), simple=True), guest.work.source.sample
    view = guest.view.travelling()
    saved, language = guest.saved(view), guest.language

    def make() -> tuple[bytes, ...]:
        return report_parts(
            *drawn,
            focus=saved.focus,
            title=str(SAMPLES[sample].title) if sample else "",
            language=language,
            themes=saved.themes_if_any(),
            compare=compared_in_view(drawn.space.stages.corpus, view),
            sides=chosen_sides(drawn.space.stages.corpus, view),
            passages=passages,
            remark=filter_in_words(saved),
        )

    download(_("Download the report"), "report.html", make)
