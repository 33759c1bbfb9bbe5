from collections.abc import Callable
from functools import partial

import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import formula, tabs
from lsa_app.ui.frame import open_page, refusals
from lsa_app.views.associations import network
from lsa_app.views.count_tables import document_matrix, pair_matrix
from lsa_core.support.messages import _

guest = open_page(
    _("Co-occurrence"),
    _("Which words stand near each other, and how often. Click a cell to read its passages."),
)
sections: dict[str, tuple[str, Callable[[Visitor], None]]] = {
    "words": (_("Word × word"), partial(pair_matrix, matrix="cooccurrence")),
    "documents": (_("Word × document"), document_matrix),
    "network": (_("Network"), network),
}
if guest.view[display.COUNTS_TAB] == "groups":  # a link of version 1, which had such a tab here
    guest.view.reset(display.COUNTS_TAB)
    guest.view[display.COMPARE_BY] = guest.analysis.corpus.group_name
    guest.view[display.COMPARE_VIEW] = "words"
    st.switch_page("pages/compare.py")
with tabs(display.COUNTS_TAB, sections) as section, refusals():
    section(guest)
formula(
    _(
        "A window of L kept words slides along each document, and every pair inside it adds 1 to "
        "C. If nearer words count more, a pair at distance d adds (L − d + 1) / L instead."
    ),
)
