"""One word's neighbours by raw counts, PPMI, PPMI with SVD, and LSA."""

from itertools import zip_longest

import pandas as pd
import streamlit as st

from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import clickable
from lsa_app.ui.downloads import downloads
from lsa_app.ui.safe_text import code, html_table, markdown, word_button
from lsa_app.views.similar_words import rare_words_note
from lsa_core import InputError, tracing
from lsa_core.support.messages import Message, _
from lsa_core.tables import most_telling_word

_METHODS: dict[tracing.Method, Message | str] = {
    "counts": Message("Raw counts"),
    "ppmi": "PPMI",
    "ppmi-svd": "PPMI + SVD",
    "lsa": "LSA",
}


def four_methods(guest: Visitor) -> None:
    analysis, word = guest.analysis, guest.focus or most_telling_word(guest.analysis)
    st.markdown(
        _("The neighbours of {word} at each stage. Click a word to follow it.", word=code(word))
    )
    found = {}
    for method, name in _METHODS.items():
        try:
            found[str(name)] = tracing.neighbours_by(analysis, word, method)
        except InputError as error:
            st.caption(f"{name}: {markdown(error.message)}")
    columns = (
        [
            f'{word_button(w)} <span class="lsa-tag">{score:.3f}</span>'
            for w, score in table.to_numpy()
        ]
        for table in found.values()
    )
    clickable(html_table(list(found), zip_longest(*columns, fillvalue="")), "four-ways")
    rare_words_note(guest.vocabulary)
    downloads(lambda: pd.concat(found, names=["method"]).reset_index(0), "neighbours-by-method")
