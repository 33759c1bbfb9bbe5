"""The line on every page that says that a filter narrows it."""

from collections.abc import Iterator

import streamlit as st

from lsa_app.state.visitor import Visitor
from lsa_app.ui.safe_text import code, shortened
from lsa_core.filtering import MISSING, chosen_names
from lsa_core.support.messages import _
from lsa_core.support.naming import LONGEST_NAME

_LONGEST_CONDITION = 200  # characters


def filter_notice(guest: Visitor) -> None:
    if not guest.work.only:
        return
    conditions = (f"{code(column)}: {code(values)}" for column, values in _conditions(guest))
    with st.container(horizontal=True, vertical_alignment="center", key="filter-notice"):
        st.markdown(f":material/filter_alt: **{_counts(guest)}** · {' · '.join(conditions)}")
        st.button(_("Show all"), on_click=guest.widen, size="small")


def filter_in_words(guest: Visitor) -> str:
    """The same line as plain text. It is empty without a filter."""
    conditions = [f"{column}: {values}" for column, values in _conditions(guest)]
    return " · ".join([_counts(guest), *conditions]) if conditions else ""


def _counts(guest: Visitor) -> str:
    shown, total = len(guest.analysis.corpus), len(guest.work.corpus)
    return _("Only {shown:,} of {total:,} documents", shown=shown, total=total)


def _conditions(guest: Visitor) -> Iterator[tuple[str, str]]:
    for column, cells in guest.work.only.items():
        names = map(value_name, chosen_names(guest.filter_choices(column), cells))
        yield column[:LONGEST_NAME], shortened(", ".join(names), _LONGEST_CONDITION)


def value_name(value: str) -> str:
    return _("(missing)") if value == MISSING else value[:LONGEST_NAME]
