"""A word's neighbours, and why two words are similar."""

from html import escape
from itertools import zip_longest

import pandas as pd
import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import clickable
from lsa_app.ui.controls import current, requested, show, typed
from lsa_app.ui.downloads import downloads
from lsa_app.ui.safe_text import code, html_table, markdown, word_button
from lsa_app.views.context import neighbour_list
from lsa_app.views.space_choice import chosen_space, space_control
from lsa_core import InputError, tracing, trust
from lsa_core.space import Space
from lsa_core.support.messages import Message, _
from lsa_core.tables import most_telling_word

_METHODS: dict[tracing.Method, Message | str] = {
    "counts": Message("Raw counts"),
    "ppmi": "PPMI",
    "ppmi-svd": "PPMI + SVD",
    "lsa": "LSA",
}


def similar_words(space: Space, word: str) -> None:
    st.subheader(_("Similar to {word}", word=code(word)), anchor=False)
    job = f"{space.stage.key.hex()} {word}"
    with requested(display.RESAMPLED, job) as resampled:
        found = trust.resample_neighbours(space, word) if resampled else space.neighbours(word)
    neighbour_list(found, "similar-words")
    if resampled:
        st.caption(
            _(
                "Random redraws of the documents: {rounds}. A neighbour holds in one if it is "
                "again among the nearest 20.",
                rounds=trust.resampling_rounds(space),
            )
        )
    else:
        st.button(
            _("Check by resampling"),
            help=_("Redraws the documents at random, to see which neighbours hold."),
            on_click=show,
            args=(display.RESAMPLED, job),
        )


def four_ways(guest: Visitor) -> None:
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
    downloads(lambda: pd.concat(found, names=["method"]).reset_index(0), "neighbours-by-method")


def why_similar(guest: Visitor) -> None:
    analysis = guest.analysis
    if current(display.WORDS_OF_FOCUS) != guest.focus:
        show(display.WORDS_OF_FOCUS, guest.focus)
        guest.view.reset(display.FIRST_WORD, display.SECOND_WORD)
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        space_control()
        space = chosen_space(guest)
        first = typed(
            display.FIRST_WORD, _("First word"), space.example_word(guest.focus), width=220
        )
        nearest = space.neighbours(first, 1)["word"].tolist() or [first]
        second = typed(display.SECOND_WORD, _("Second word"), nearest[0], width=220)
    why = tracing.explain_similarity(space, first, second)
    fraction = rf"\frac{{{why.dot:.4g}}}{{{why.lengths[0]:.4g} \times {why.lengths[1]:.4g}}}"
    st.latex(
        r"\cos(a, b) = \frac{a \cdot b}{|a| \times |b|}"
        rf" = {fraction} = \mathbf{{{why.cosine:.3f}}}"
    )
    if not why.together:
        st.info(
            _(
                "These two words never occur together. "
                "Any likeness comes from the company they keep."
            )
        )
    if not why.shared_count:
        st.markdown(
            _(
                "Their rows in the table share nothing, "
                "so the SVD links them only through other words."
            )
        )
        return
    st.markdown(
        _(
            "Before the SVD their cosine is **{cosine:.3f}**, the sum of what each shared column "
            "contributes. The largest {shown} of {total:,}:",
            cosine=why.table_cosine,
            shown=len(why.shared),
            total=why.shared_count,
        )
    )
    lsa, columns = space.kind == "lsa", why.shared["column"]
    names = (
        [f"{d + 1}. {analysis.corpus.excerpt(d)}" for d in columns]
        if lsa
        else analysis.stages.vocabulary.names(columns)
    )
    head = [
        _("Shared document") if lsa else _("Shared context"),
        first[:60],
        second[:60],
        _("Contribution"),
    ]
    values = why.shared.drop(columns="column").to_numpy()
    rows = (
        [escape(name), *(f"{v:.3f}" for v in row)] for name, row in zip(names, values, strict=True)
    )
    st.html(html_table(head, rows))
    downloads(pd.DataFrame(values, pd.Index(names, name=head[0]), head[1:]), "shared-contexts")
