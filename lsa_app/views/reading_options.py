"""How the text was read: what became of every row, and the options to read it otherwise."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from lsa_app.i18n.names import SETTINGS
from lsa_app.samples import SAMPLES
from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound, fold, options_of
from lsa_app.ui.downloads import document_downloads, show_frame
from lsa_app.ui.safe_text import markdown
from lsa_app.views.column_choice import text_column_controls
from lsa_core import Corpus
from lsa_core.reading import ENCODINGS, Reading
from lsa_core.support.messages import Message, _
from lsa_core.support.naming import unused_name
from lsa_core.support.source_tables import QUESTION
from lsa_core.tables import documents_preview, empty_documents

_UNITS = {
    "line": Message("Line or row"),
    "paragraph": Message("Paragraph"),
    "sentence": Message("Sentence"),
    "file": Message("File"),
}
_PREVIEW_ROWS, _PREVIEW_LENGTH = 500, 400


def account(guest: Visitor) -> None:
    corpus, source = guest.work.corpus, guest.work.source
    for problem in source.reading.problems if source.reading else ():
        st.warning(markdown(problem))
    counts = _(
        "Documents read: {read:,} · Blank rows skipped: {blank:,} · Left with no words: {empty:,}",
        read=len(corpus),
        blank=corpus.blank,
        empty=empty_documents(guest.whole),
    )
    notes = [SAMPLES[source.sample].credit] if source.sample else [*corpus.notes]
    if len(corpus) == 1:
        notes.append(
            Message(
                "One document is enough for PPMI. LSA compares documents: for it, "
                "put each sentence on a line of its own."
            )
        )
    if not source.sample and (own := guest.work.settings.chosen()):
        names = ", ".join(str(SETTINGS[name]) for name in own)
        notes.append(Message("Not automatic, but set by you or a preset: {names}.", names=names))
    st.caption("  \n".join([counts, " ".join(map(markdown, notes))]))


def reading_options(guest: Visitor) -> None:
    source = guest.work.source
    if not source.reading:
        return
    label = _("How the text was read")
    with (box := fold(display.READING_OPEN, label, bool(source.files), icon=":material/tune:")):
        if box.open:
            _option_controls(guest, source.reading)
            st.code(source.reading.preview, language=None, wrap_lines=True, height=110)


def folded_documents(corpus: Corpus) -> None:
    with (box := fold(display.DOCUMENTS_OPEN, _("The documents"), icon=":material/list:")):
        if box.open:
            show_frame(documents_preview(corpus, _PREVIEW_ROWS, _PREVIEW_LENGTH))
            document_downloads(corpus, range(len(corpus)), "documents")
            if len(corpus) > _PREVIEW_ROWS:
                st.caption(_("The download has all documents, in full."))


def _option_controls(guest: Visitor, reading: Reading) -> None:
    chosen = reading.chosen
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if reading.columns:
            text_column_controls(guest, reading)
            _pick(guest, "group_column", _("Group column"), _columns(reading))
            _pick(guest, "label_column", _("Label column"), _columns(reading))
        if len(reading.sheets) > 1:
            _pick(guest, "sheet", _("Sheet"), {sheet: sheet for sheet in reading.sheets})
        _pick(guest, "unit", _("One document is a"), _UNITS)
        if guest.work.source.files:
            _pick(guest, "encoding", _("Encoding"), {encoding: encoding for encoding in ENCODINGS})
        if chosen.header is not None:
            st.toggle(_("The table has a header row"), **_option(guest, "header", chosen.header))


def _columns(reading: Reading) -> dict[str, str]:
    columns = list(reading.columns)
    if reading.chosen.separate_columns:
        columns.insert(0, unused_name(QUESTION, columns))
    return {"": _("(none)")} | {column: column for column in columns}


def _pick(guest: Visitor, name: str, label: str, labels: Mapping[str, Message | str]) -> None:
    """Nothing is selected where the choice differs from file to file, or does not apply."""
    assert guest.work.source.reading
    value = getattr(guest.work.source.reading.chosen, name)
    options = options_of(labels if value in (None, *labels) else {**labels, value: value})
    st.selectbox(
        label, **options, **_option(guest, name, value), placeholder=_("Automatic"), width=190
    )


def _option(guest: Visitor, name: str, value: object) -> dict[str, Any]:
    """Arguments for the widget of one reading option."""
    return bound(f"read-{name}", value, lambda new: guest.read(guest.work.source.choose(name, new)))
