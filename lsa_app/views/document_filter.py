"""Only documents where…: the filter in the sidebar."""

import streamlit as st

from lsa_app.state import display
from lsa_app.state.filter_words import value_name
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound, current, fold, viewed
from lsa_app.ui.safe_text import code
from lsa_core.charts.style import shortened
from lsa_core.filtering import chosen_names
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
            label = _("is one of") if name == column else code(shortened(name, LONGEST_NAME))
            _values(guest, name, label)


def _values(guest: Visitor, column: str, label: str) -> None:
    choices = guest.filter_choices(column)
    chosen = chosen_names(choices, guest.work.only.get(column, ()))

    def narrow(names: list[str]) -> None:
        guest.narrow(column, [cell for name in names for cell in choices[name].cells])

    sizes = {
        name: grouped(choices[name].documents) for name in [*choices][:_OFFERED_VALUES] + chosen
    }
    st.multiselect(
        label,
        list(sizes),
        format_func=lambda name: f"{value_name(name)} ({sizes.get(name, 0)})",
        placeholder=_("Any value"),
        **bound(f"only-{column}", chosen, narrow),
    )
