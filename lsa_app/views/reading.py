"""How the text was read: what became of every row, and the options to read it otherwise."""

from dataclasses import replace
from typing import Any

import pandas as pd
import streamlit as st

from lsa_app.controls import bound, fold, options_of
from lsa_app.safe_text import markdown
from lsa_app.samples import SAMPLES
from lsa_app.tables import show_table
from lsa_app.views.source import read_source
from lsa_app.visitor import Visitor
from lsa_core import Corpus
from lsa_core.export.sheets import fits_excel
from lsa_core.messages import Message, _
from lsa_core.reading import ENCODINGS, Reading
from lsa_core.tables import empty_documents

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
        empty=empty_documents(guest.analysis),
    )
    notes = [*corpus.notes, *([SAMPLES[source.sample].credit] if source.sample else [])]
    if len(corpus) == 1:
        notes.append(
            Message(
                "One document is enough for PPMI. LSA compares documents: for it, "
                "put each sentence on a line of its own."
            )
        )
    st.caption("  \n".join([counts, " ".join(map(markdown, notes))]))


def reading_options(guest: Visitor) -> None:
    source = guest.work.source
    if not source.reading:
        return
    if change := st.session_state.pop("reading_change", None):
        # Columns and sheets are known by name, and these options may change the names.
        renames = change.keys() & {"sheet", "header", "encoding"}
        forget = dict.fromkeys(("text_columns", "label_column", "group_column") if renames else ())
        read_source(guest, replace(source, options=replace(source.options, **forget | change)))
    with st.expander(
        _("How the text was read"), expanded=bool(source.files), icon=":material/tune:"
    ):
        _option_controls(source.reading)
        st.code(source.reading.preview, language=None, wrap_lines=True, height=110)


def documents_table(corpus: Corpus) -> None:
    with (box := fold("documents", _("The documents"), icon=":material/list:")):
        if box.open:
            start = _documents(corpus, _PREVIEW_ROWS)
            start["text"] = start["text"].str[:_PREVIEW_LENGTH]
            show_table(
                start,
                "documents",
                lambda: _documents(corpus, len(corpus)),
                fits_excel(corpus.texts),
            )
            if len(corpus) > _PREVIEW_ROWS:
                st.caption(_("The download has all documents, in full."))


def _documents(corpus: Corpus, count: int) -> pd.DataFrame:
    columns = {"label": corpus.labels, "group": corpus.groups, "text": corpus.texts}
    table = pd.DataFrame({name: column[:count] for name, column in columns.items() if column})
    table.insert(0, "document", table.index + 1)
    return table


def _option_controls(reading: Reading) -> None:
    chosen = reading.chosen

    def option(name: str, value: object) -> dict[str, Any]:
        return bound(
            f"read-{name}", value, lambda new: st.session_state.update(reading_change={name: new})
        )

    def pick(name: str, label: str, labels: dict[Any, Any]) -> None:
        value = getattr(chosen, name)
        if name == "unit" and reading.columns:
            value = value or "line"
        if value is not None:
            labels.setdefault(value, value)
            st.selectbox(label, **options_of(labels), **option(name, value), width=190)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        if reading.columns:
            texts = [c for c in chosen.text_columns or () if c in reading.columns]
            st.multiselect(
                _("Text columns"), reading.columns, **option("text_columns", texts), width=300
            )
            columns = {"": _("(none)")} | {column: column for column in reading.columns}
            pick("group_column", _("Group column"), columns)
            pick("label_column", _("Label column"), columns)
        if len(reading.sheets) > 1:
            pick("sheet", _("Sheet"), {sheet: sheet for sheet in reading.sheets})
        pick("unit", _("One document is a"), dict(_UNITS))
        pick("encoding", _("Encoding"), {encoding: encoding for encoding in ENCODINGS})
        if chosen.header is not None:
            st.toggle(_("The table has a header row"), **option("header", chosen.header))
