"""Only documents where…: the filter in the sidebar."""

from functools import partial

import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound, current, fold, viewed
from lsa_app.ui.filter_notice import value_name
from lsa_app.ui.safe_text import code
from lsa_core.filtering import filter_values
from lsa_core.support.messages import _, grouped
from lsa_core.support.naming import LONGEST_NAME

_OFFERED_VALUES = 2_000  # the commonest


def filter_controls(guest: Visitor) -> None:
    columns = guest.work.corpus.column_names
    if not columns:
        return
    label, icon = _("Only documents where…"), ":material/filter_alt:"
    with (box := fold(display.FILTER_OPEN, label, icon=icon)):
        if not box.open:
            return
        column = current(display.FILTER_COLUMN)
        if column not in columns:
            column = guest.work.corpus.group_name
            column = column if column in columns else columns[0]
        st.selectbox(_("Column"), columns, **viewed(display.FILTER_COLUMN, column))
        # Conditions on other columns stay in force, and so stay in view.
        for name in dict.fromkeys([column, *guest.work.only]):
            _values(guest, name, _("is one of") if name == column else code(name[:LONGEST_NAME]))


def _values(guest: Visitor, column: str, label: str) -> None:
    sizes, chosen = filter_values(guest.work.corpus, column), guest.work.only.get(column, ())
    st.multiselect(
        label,
        list(dict.fromkeys([*list(sizes)[:_OFFERED_VALUES], *chosen])),
        format_func=lambda value: f"{value_name(value)} ({grouped(sizes.get(value, 0))})",
        placeholder=_("Any value"),
        **bound(f"only-{column}", list(chosen), partial(guest.narrow, column)),
    )
