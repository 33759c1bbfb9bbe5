"""Tables on screen, each with its downloads."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import pandas as pd
import streamlit as st

from lsa_app.i18n.language import speak
from lsa_app.server.file_desk import Content
from lsa_app.state import display
from lsa_app.state.visitor import visitor
from lsa_app.ui.controls import fold
from lsa_core import Corpus
from lsa_core.export.sheets import EXCEL_ROWS, fits_excel, table_fits_excel, to_csv, to_xlsx
from lsa_core.support import needs, room
from lsa_core.support.memory_guard import guarded
from lsa_core.support.messages import Message, _
from lsa_core.tables import OWN_COLUMNS, documents_table

Table: TypeAlias = pd.DataFrame | Callable[[], pd.DataFrame]
_SHOWN_ROWS = 2_000

HEADINGS = {
    "axis": Message("Axis"),
    "cluster": Message("Cluster"),
    "contribution": Message("Contribution"),
    "count": Message("Count"),
    "direction": Message("Direction"),
    "document": Message("Document"),
    "documents": Message("Documents"),
    "elsewhere": Message("In other groups"),
    "exact": Message("Exact"),
    "file": Message("File"),
    "first_file": Message("Repeats file"),
    "first_row": Message("Repeats row"),
    "first_text": Message("Its text"),
    "group": Message("Group"),
    "high": Message("Interval, to"),
    "holds": Message("Holds in resampling"),
    "label": Message("Label"),
    "left": Message("Left context"),
    "low": Message("Interval, from"),
    "matched": Message("Matched words"),
    "method": Message("Method"),
    "negative": Message("Negative end"),
    "part_of_speech": Message("Part of speech"),
    "partner": Message("Partner"),
    "period": Message("Period"),
    "positive": Message("Positive end"),
    "proportion": Message("Proportion"),
    "reason": Message("Reason"),
    "related": Message("Related words"),
    "right": Message("Right context"),
    "row": Message("Row"),
    "score": Message("Score"),
    "share": Message("Proportion"),
    "share_elsewhere": Message("Share in other groups"),
    "similarity": Message("Similarity"),
    "singular_value": Message("Singular value"),
    "strength": Message("Strength"),
    "text": Message("Text"),
    "token": Message("As written"),
    "total": Message("Documents in the group"),
    "why": Message("Why it was found"),
    "word": Message("Word"),
}


def show_table(table: pd.DataFrame, name: str, **more: Any) -> None:
    show_frame(table.head(_SHOWN_ROWS), **more)
    cut = _(
        "The first {shown:,} of {total:,} rows; the download has all.",
        shown=_SHOWN_ROWS,
        total=len(table),
    )
    excel = len(table) < EXCEL_ROWS and all(
        fits_excel(texts.dropna().tolist()) for _name, texts in table.select_dtypes("str").items()
    )
    downloads(table, name, cut if len(table) > _SHOWN_ROWS else "", excel)


def show_frame(table: pd.DataFrame, **more: Any) -> None:
    shown = _headed(table)
    fractions = (column for column in shown.select_dtypes("floating") if (shown[column] % 1).any())
    formats = {column: st.column_config.NumberColumn(format="%.3f") for column in fractions}
    st.dataframe(shown, hide_index=_has_headings(table), column_config=formats, **more)


def document_downloads(corpus: Corpus, documents: Sequence[int], name: str, **columns: Any) -> None:
    """The documents in full, with their rows, their own columns and any further ones."""
    excel = fits_excel([corpus.texts[document] for document in documents])
    excel = excel and table_fits_excel(corpus)
    downloads(lambda: documents_table(corpus, documents, **columns), name, excel=excel)


def folded_table(table: Table, name: str) -> None:
    """A chart's data."""
    with (box := fold(display.TABLE_OPEN[name], _("The data as a table"), icon=":material/table:")):
        if box.open:
            show_table(table() if callable(table) else table, name)


def downloads(table: Table, name: str, note: str = "", excel: bool = True) -> None:
    """A menu of CSV and xlsx. Without `excel`, for a table too large for it, only CSV."""

    def headed() -> pd.DataFrame:
        return _headed(table() if callable(table) else table)

    with st.container(horizontal=True, horizontal_alignment="right", vertical_alignment="center"):
        if note:
            st.caption(note)
        with st.popover(_("Download"), icon=":material/download:", type="tertiary"):
            download("CSV", f"{name}.csv", lambda: to_csv(headed()), type="tertiary")
            if excel:
                download("Excel", f"{name}.xlsx", lambda: to_xlsx(headed()), type="tertiary")


def download(label: str, file_name: str, make: Callable[[], Content], **more: Any) -> None:
    """`make` runs on a click, in another thread, where there is no session state.

    If the page is being redrawn at the click, the `make` of that newer run is the one called.
    """
    guest = visitor()
    language, size = guest.language, needs.file(guest.work.corpus.size)

    def translated() -> Any:  # any `Content`, though Streamlit's types allow no file in parts
        speak(language)
        try:
            # Urgent, so that work can be saved from a server that is full.
            with guarded(), room.claimed(size, urgent=True):
                return make()
        except MemoryError:
            guest.problem = room.NO_ROOM
            raise

    options: dict[str, Any] = {"key": f"download-{file_name}", "icon": ":material/download:"} | more
    st.download_button(label, translated, file_name, on_click="ignore", **options)


def _has_headings(table: pd.DataFrame) -> bool:
    """A matrix has words along both edges instead, and those must not be translated."""
    return bool(pd.api.types.is_integer_dtype(table.index))


def _headed(table: pd.DataFrame) -> pd.DataFrame:
    if not _has_headings(table):
        return table.rename(columns=str)
    own = table.attrs.get(OWN_COLUMNS, ())
    headings = {name: heading for name, heading in HEADINGS.items() if name not in own}
    return table.rename(columns=lambda column: str(headings.get(column, column)))
