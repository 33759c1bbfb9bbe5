"""What the lasso caught."""

from typing import Any

import pandas as pd
import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import clickable
from lsa_app.ui.controls import current, pager, show
from lsa_app.ui.downloads import document_downloads, downloads
from lsa_app.ui.safe_text import passage_list, word_button
from lsa_app.views.context import by_group
from lsa_core.passages import best_passage
from lsa_core.support.messages import _

_LISTED = 8


def select(caught: dict[str, Any]) -> None:
    """Remember the words and documents of a lasso or a click. An empty catch clears them."""
    show(display.SELECTED_WORDS, caught.get("words"))
    show(display.SELECTED_DOCUMENTS, caught.get("documents"))


def selection(guest: Visitor) -> None:
    analysis = guest.analysis
    words = [word for word in current(display.SELECTED_WORDS) if word in guest.vocabulary]
    documents = [d for d in current(display.SELECTED_DOCUMENTS) if 0 <= d < len(analysis.corpus)]
    if not words and not documents:
        return
    with st.container(border=True, key="selection"):
        if words:
            st.subheader(_("Selected words ({count:,})", count=len(words)), anchor=False)
            chips = " ".join(word_button(word, guest.focus) for word in words)
            clickable(f'<div class="lsa-chips">{chips}</div>', "selection")
            downloads(pd.DataFrame({"word": words}), "selected-words")
        if documents:
            st.subheader(_("Selected documents ({count:,})", count=len(documents)), anchor=False)
            text = st.container()
            first = pager(display.SELECTION_PAGER, len(documents), _LISTED, documents[:3])
            shown = documents[first : first + _LISTED]
            text.html(
                passage_list(analysis.corpus, [best_passage(analysis, d, words) for d in shown])
            )
            document_downloads(analysis.corpus, documents, "selected-documents")
        if words:
            by_group(analysis, words, "selection-by-group")
        st.button(_("Clear the selection"), on_click=select, args=({},), size="small")
