"""A whole document in a dialog, opened from any of its passages."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from html import escape

import streamlit as st

from lsa_app.i18n.language import speak
from lsa_app.server.privacy import private_errors
from lsa_app.state import display
from lsa_app.state.visitor import visitor
from lsa_app.ui.components import Handler, clickable, focus_on
from lsa_app.ui.controls import current, show
from lsa_app.ui.safe_text import marked
from lsa_core.analysis import Analysis
from lsa_core.charts.style import shortened
from lsa_core.documents import Record, part_starts, read_part, record_of, words_to_mark
from lsa_core.passages import Passage
from lsa_core.support.messages import _

_LONGEST_HEADING, _LONGEST_CELL = 200, 2_000  # characters


def openable(
    analysis: Analysis,
    html: str,
    passages: Sequence[Passage],
    key: str,
    on_pick: Handler = focus_on,
) -> None:
    """Clickable HTML in which each `document_button` opens the passage with its number."""

    def pick(clicked: dict[str, str]) -> None:
        if "passage" in clicked:
            show(display.CLICKED_LIST, key)
            show(display.CLICKED_PASSAGE, int(clicked["passage"]))
        else:
            on_pick(clicked)

    clickable(html, key, pick)
    if current(display.CLICKED_LIST) == key:
        show(display.CLICKED_LIST, None)
        if 0 <= (number := current(display.CLICKED_PASSAGE)) < len(passages):
            open_document(analysis, passages[number])


def open_document(analysis: Analysis, passage: Passage) -> None:
    """Call this once, in the run after a click. The dialog stays until it is closed."""
    starts = part_starts(analysis.corpus.texts[passage.document])
    _go_to(passage.document, bisect_right(starts, passage.first_marked) - 1)
    st.dialog(_("The whole document"), width="medium")(_viewer)(analysis, passage)


def _go_to(document: int, part: int = 0) -> None:
    show(display.OPEN_DOCUMENT, document)
    show(display.OPEN_PART, part)


@private_errors()
def _viewer(analysis: Analysis, origin: Passage) -> None:
    speak(visitor().language)  # a dialog's buttons run it alone, without the page's frame
    corpus = analysis.corpus
    document, part = current(display.OPEN_DOCUMENT), current(display.OPEN_PART)
    # The steps come first, so that they stay under the pointer whatever the text's length.
    _steps((_("Previous document"), _("Next document")), "document", document, len(corpus), _go_to)
    shown = read_part(analysis, document, part, words_to_mark(analysis, origin))
    here = origin.first_marked - shown.offset if document == origin.document else None
    record = record_of(corpus, document)
    text = f'<div class="lsa-document" tabindex="0" dir="auto">{marked(shown, here)}</div>'
    clickable(_heading(record) + text, "document")
    if (parts := len(part_starts(corpus.texts[document]))) > 1:
        st.caption(_("A long document: part {part:,} of {parts:,}.", part=part + 1, parts=parts))
        labels = (_("Previous part"), _("Next part"))
        _steps(labels, "part", part, parts, lambda goal: _go_to(document, goal))
    if record.columns:
        st.html(_columns(record))


def _steps(
    labels: tuple[str, str], name: str, place: int, count: int, go_to: Callable[[int], None]
) -> None:
    if count == 1:
        return
    with st.container(horizontal=True):
        for label, step in zip(labels, (-1, 1), strict=True):
            st.button(
                label,
                key=f"step-{name}-{step}",
                disabled=not 0 <= place + step < count,
                on_click=go_to,
                args=(place + step,),
                size="small",
            )


def _heading(record: Record) -> str:
    place = " · ".join(filter(None, [record.file, _("Row {number}", number=record.row)]))
    label = escape(shortened(record.label, _LONGEST_HEADING))
    return f'<p class="lsa-source"><b>{label}</b><span>{escape(place)}</span></p>'


def _columns(record: Record) -> str:
    pairs = (
        f"<dt>{escape(shortened(name, _LONGEST_HEADING))}</dt>"
        f"<dd>{escape(shortened(cell, _LONGEST_CELL))}</dd>"
        for name, cell in record.columns.items()
    )
    return f'<dl class="lsa-columns">{"".join(pairs)}</dl>'
