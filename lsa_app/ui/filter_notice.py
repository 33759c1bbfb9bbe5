"""The line on every page that says that a filter narrows it."""

import streamlit as st

from lsa_app.state.visitor import Visitor
from lsa_app.ui.safe_text import code
from lsa_core.filtering import MISSING
from lsa_core.support.messages import _
from lsa_core.support.naming import LONGEST_NAME


def filter_notice(guest: Visitor) -> None:
    if not guest.work.only:
        return
    conditions = (
        f"{code(column[:LONGEST_NAME])}: {code(', '.join(map(value_name, values))[:200])}"
        for column, values in guest.work.only.items()
    )
    counts = _(
        "Only {shown:,} of {total:,} documents",
        shown=len(guest.analysis.corpus),
        total=len(guest.work.corpus),
    )
    with st.container(horizontal=True, vertical_alignment="center", key="filter-notice"):
        st.markdown(f":material/filter_alt: **{counts}** · {' · '.join(conditions)}")
        st.button(_("Show all"), on_click=guest.widen, size="small")


def value_name(value: str) -> str:
    return _("(missing)") if value == MISSING else value[:LONGEST_NAME]
