"""A word's neighbours, and why two words are similar."""

from html import escape

import pandas as pd
import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import current, requested, show, typed
from lsa_app.ui.downloads import downloads
from lsa_app.ui.frame import refusals
from lsa_app.ui.safe_text import code, html_table, markdown
from lsa_app.views.context import neighbour_list
from lsa_app.views.space_choice import chosen_space, space_control
from lsa_core import tracing, trust
from lsa_core.analysis import Analysis
from lsa_core.charts.style import shortened
from lsa_core.query_reading import formula_notices
from lsa_core.space import Space, too_rare_notices
from lsa_core.stages.vocabulary import Vocabulary
from lsa_core.support.limits import MAX_WORD_LENGTH
from lsa_core.support.messages import _

_WORD_BOX_WIDTH = 150  # pixels; two fit side by side beside the documents


def similar_words(guest: Visitor, space: Space, word: str) -> None:
    """The list of neighbours or, after a click on one, why the two are similar."""
    if current(display.EXPLAINED) == word:
        _explanation(guest, space)
        return
    show(display.EXPLAINED, None)

    def explain(pick: dict[str, str]) -> None:
        show(display.EXPLAINED, word)
        show(display.WORDS_OF_FOCUS, guest.focus)
        show(display.FIRST_WORD, word)
        show(display.SECOND_WORD, pick.get("word"))

    st.subheader(_("Similar to {word}", word=code(word)), anchor=False)
    st.caption(_("Click a word to see why."))
    job = f"{space.stage.key.hex()} {word}"
    with requested(display.RESAMPLED, job) as resampled:
        found = trust.resample_neighbours(space, word) if resampled else space.neighbours(word)
    neighbour_list(found, "similar-words", explain)
    neighbour_notes(space, found)
    if resampled:
        _resampling_note(space, found)
    else:
        st.button(
            _("Check by resampling"),
            help=_("Shuffles the words and redraws the documents, to see which neighbours hold."),
            on_click=show,
            args=(display.RESAMPLED, job),
        )


def neighbour_notes(space: Space, found: pd.DataFrame) -> None:
    for notice in space.cosine_notices(found["similarity"]):
        st.caption(markdown(notice))
    rare_words_note(space.vocabulary)


def rare_words_note(vocabulary: Vocabulary) -> None:
    """Belongs under every list of neighbours."""
    for notice in too_rare_notices(vocabulary):
        st.caption(markdown(notice))


def _resampling_note(space: Space, found: pd.DataFrame) -> None:
    if not found["holds"].any():
        st.caption(_("None of these neighbours holds: chance could have put them here."))
        return
    st.caption(
        _(
            "A neighbour holds if it is more alike than shuffled text explains, and stays among "
            "the nearest {reach} when the documents are redrawn at random. "
            "✓ marks those that hold in at least {share:.0%} of {rounds} redraws.",
            reach=trust.resampling_reach(space),
            share=trust.FIRM_SHARE,
            rounds=trust.resampling_rounds(space),
        )
    )


def _explanation(guest: Visitor, space: Space) -> None:
    def go_on(word: str) -> None:
        guest.focus = word
        show(display.EXPLAINED, None)

    st.subheader(_("Why are these similar?"), anchor=False)
    buttons = st.container(horizontal=True)
    buttons.button(_("Back to the list"), on_click=show, args=(display.EXPLAINED, None))
    with refusals():
        first, second = _two_words(guest, space)
        word = space.vocabulary.name(space.row(second))
        label = _("Go on to {word}", word=code(word))
        buttons.button(label, on_click=go_on, args=(word,), icon=":material/arrow_forward:")
        _shared_columns(guest.analysis, space, first, second)


def why_similar(guest: Visitor) -> None:
    """The explanation by itself, for a link that opens on it."""
    space_control()
    space = chosen_space(guest)
    _shared_columns(guest.analysis, space, *_two_words(guest, space))


def _two_words(guest: Visitor, space: Space) -> tuple[str, str]:
    if current(display.WORDS_OF_FOCUS) != guest.focus:
        show(display.WORDS_OF_FOCUS, guest.focus)
        guest.view.reset(display.FIRST_WORD, display.SECOND_WORD)
    with st.container(horizontal=True):
        usual = space.example_word(guest.focus)
        first = typed(display.FIRST_WORD, _("First word"), usual, width=_WORD_BOX_WIDTH)
        nearest = space.neighbours(first, 1)["word"].tolist() or [first]
        second = typed(display.SECOND_WORD, _("Second word"), nearest[0], width=_WORD_BOX_WIDTH)
    for word in (word for word in (first, second) if word not in space.vocabulary):
        for notice in formula_notices(space.vocabulary.words, word):
            st.caption(markdown(notice))
    return first, second


def _shared_columns(analysis: Analysis, space: Space, first: str, second: str) -> None:
    why = tracing.explain_similarity(space, first, second)
    fraction = rf"\frac{{{why.dot:.4g}}}{{{why.lengths[0]:.4g} \times {why.lengths[1]:.4g}}}"
    st.latex(
        r"\small \cos = \frac{a \cdot b}{|a| \times |b|}"
        rf" = {fraction} = \mathbf{{{why.cosine:.3f}}}"
    )
    for notice in space.cosine_notices([why.cosine]):
        st.caption(markdown(notice))
    if not why.documents_with_both:
        st.info(
            _(
                "These two words never occur together. "
                "Any likeness comes from the company they keep."
            )
        )
    elif not why.together:
        st.info(
            _(
                "These two words never meet within the window. "
                "Documents that hold both, further apart: {count:,}.",
                count=why.documents_with_both,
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
    lsa, columns, corpus = space.kind == "lsa", why.shared["column"], analysis.corpus
    names = (
        [f"{_('Row {number}', number=corpus.rows[d])}: {corpus.excerpt(d)}" for d in columns]
        if lsa
        else analysis.stages.vocabulary.names(columns)
    )
    head = [
        _("Shared document") if lsa else _("Shared context"),
        shortened(first, MAX_WORD_LENGTH),
        shortened(second, MAX_WORD_LENGTH),
        _("Contribution"),
    ]
    values = why.shared.drop(columns="column").to_numpy()
    rows = (
        [escape(name), *(f"{v:.3f}" for v in row)] for name, row in zip(names, values, strict=True)
    )
    st.html(html_table(head, rows))
    downloads(pd.DataFrame(values, pd.Index(names, name=head[0]), head[1:]), "shared-contexts")
