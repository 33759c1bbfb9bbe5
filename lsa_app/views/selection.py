"""What the lasso caught."""

from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import clickable
from lsa_app.ui.controls import current, show
from lsa_app.ui.downloads import downloads
from lsa_app.ui.safe_text import code, word_button
from lsa_app.views.context import by_group
from lsa_app.views.evidence import documents_behind
from lsa_app.views.theme_editing import theme_from_words
from lsa_core.analysis import Analysis
from lsa_core.concordance import documents_using
from lsa_core.passages import best_passage
from lsa_core.support.messages import _


def select(caught: dict[str, Any]) -> None:
    """Remember the words and documents of a lasso or a click. An empty catch clears them."""
    show(display.SELECTED_WORDS, caught.get("words"))
    show(display.SELECTED_DOCUMENTS, caught.get("documents"))
    show(display.SELECTION_GROUP, None)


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
            with st.container(horizontal=True, vertical_alignment="center"):
                theme_from_words(words)
                downloads(pd.DataFrame({"word": words}), "selected-words")
        if documents:
            st.subheader(_("Selected documents ({count:,})", count=len(documents)), anchor=False)
            passage_of = partial(best_passage, analysis, words=words)
            pages = display.SELECTION_PAGER
            documents_behind(analysis, documents, passage_of, pages, "selected-documents")
        if words:
            by_group(analysis, words, "selection-by-group", partial(show, display.SELECTION_GROUP))
            _group_documents(analysis, words, current(display.SELECTION_GROUP))
        st.button(_("Clear the selection"), on_click=select, args=({},), size="small")


def _group_documents(analysis: Analysis, words: list[str], group: str) -> None:
    """The documents behind the count that was clicked."""
    if not group or not (documents := documents_using(analysis, words, group)):
        return
    title = _("Documents of {group} ({count:,})", group=code(group), count=len(documents))
    st.subheader(title, anchor=False)
    passage_of = partial(best_passage, analysis, words=words)
    pages = display.SELECTION_GROUP_PAGER
    documents_behind(analysis, documents, passage_of, pages, "group-documents")
