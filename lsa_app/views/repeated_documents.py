"""Duplicates: how many there are, which they are, and whether to drop them."""

import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound, current, fold, options_of, requested, show
from lsa_app.ui.downloads import downloads, show_frame
from lsa_core import Corpus, duplicates
from lsa_core.export.sheets import fits_excel
from lsa_core.stages.text import Text
from lsa_core.support.messages import Message, _

_CHOICES = {
    "keep": Message("Keep all"),
    "exact": Message("Drop exact duplicates"),
    "near": Message("Drop near duplicates too"),
}
_PREVIEW_ROWS, _PREVIEW_LENGTH = 500, 400


def folded_duplicates(guest: Visitor) -> None:
    """Nothing is shown for a text that is known to have none."""
    source = guest.work.source
    whole = source.reading.dropping.whole if source.reading else guest.work.corpus
    text = Text.of(whole)
    exact, near = duplicates.count_exact(text), None
    with requested(display.NEAR_DUPLICATES, whole.digest) as asked:
        if asked or duplicates.is_quick_to_search(whole) or source.options.duplicates == "near":
            near = duplicates.count_near(text)
    if (exact, near) == (0, 0):
        if current(display.NEAR_DUPLICATES):
            st.caption(_("No document repeats another."))
        return
    if near is None:
        label = _("Exact duplicates: {exact:,}", exact=exact)
    else:
        label = _("Exact duplicates: {exact:,} · Near duplicates: {near:,}", exact=exact, near=near)
    with (box := fold(display.DUPLICATES_OPEN, label, icon=":material/content_copy:")):
        if box.open:
            _controls(guest, whole, can_count=near is None)
            if exact or near:
                _table(whole, near=near is not None)


def _controls(guest: Visitor, whole: Corpus, can_count: bool) -> None:
    source = guest.work.source
    with st.container(horizontal=True, vertical_alignment="center"):
        if source.reading:
            widget = bound(
                "read-duplicates",
                source.options.duplicates or "keep",
                lambda new: guest.read(source.choose("duplicates", new)),
            )
            st.segmented_control(
                _("Which duplicates to drop"),
                **options_of(_CHOICES),
                **widget,
                required=True,
                label_visibility="collapsed",
                wrap=True,
            )
        if can_count:
            ask = (display.NEAR_DUPLICATES, whole.digest)
            st.button(_("Count near duplicates"), on_click=show, args=ask)
    if dropped := len(whole) - len(guest.work.corpus):
        st.markdown(_("Documents dropped: {count:,}. The first of each stays.", count=dropped))
    st.caption(
        _(
            "Near duplicates differ only in case, spacing, punctuation or one word in ten, and "
            "not in a number or a negation. Different people often give the same short answer: "
            "dropping those understates how many said it."
        )
    )


def _table(whole: Corpus, near: bool) -> None:
    start = duplicates.duplicates_table(whole, near=near, most=_PREVIEW_ROWS)
    cut = {name: start[name].str[:_PREVIEW_LENGTH] for name in ("text", "first_text")}
    show_frame(start.assign(**cut))
    excel = fits_excel(whole.texts)
    downloads(lambda: duplicates.duplicates_table(whole, near=near), "duplicates", excel=excel)
    if len(start) == _PREVIEW_ROWS:
        st.caption(_("The download has all documents, in full."))
