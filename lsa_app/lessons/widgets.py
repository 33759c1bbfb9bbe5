"""Small pieces that several lessons show."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

import streamlit as st

from lsa_app.state.view import Control
from lsa_app.ui.controls import current_or, viewed
from lsa_core import Corpus
from lsa_core.support.messages import _

_DOCUMENTS = 12


def control_row() -> Any:
    return st.container(horizontal=True, vertical_alignment="bottom", gap="small")


def word_choice(
    control: Control[str | None], label: str, words: Sequence[str], default: str
) -> str:
    """A selectbox, whose options are plain text."""
    options = list(dict.fromkeys([default, *words]))
    word = found if (found := current_or(control, default)) in options else default
    st.selectbox(label, options, **viewed(control, word), width=180)
    return word


def grids(*tables: str) -> None:
    """HTML tables side by side, as far as there is room."""
    st.html(f'<div class="lsa-grids">{"".join(f"<div>{table}</div>" for table in tables)}</div>')


def document_list(corpus: Corpus, documents: Iterable[int], length: int = 130) -> None:
    items = (f'<li value="{d + 1}">{escape(corpus.excerpt(d, length))}</li>' for d in documents)
    st.html(f'<ol class="lsa-documents">{"".join(items)}</ol>')


def opening(corpus: Corpus) -> None:
    """The first documents, to predict from."""
    shown = min(len(corpus), _DOCUMENTS)
    document_list(corpus, range(shown))
    if shown < len(corpus):
        st.caption(_("The first {shown} of {total:,} documents.", shown=shown, total=len(corpus)))
