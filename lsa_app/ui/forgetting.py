"""Forget my text: leave nothing of the visitor's, here or in her browser."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from lsa_app.server.housekeeping import discard_downloads
from lsa_app.server.streamlit_internals import replace_session_state
from lsa_app.state.visitor import Visitor, visitor
from lsa_app.ui.keeper import Keeper
from lsa_app.ui.late_values import WidgetValues
from lsa_core.support.cache import drop_recent
from lsa_core.tokenizing.filter import folded_stop_words

_ASKED = "asked-to-forget"  # in the session state


def ask_to_forget() -> None:
    """For a button. Other widgets' callbacks may follow this one, and they need their state."""
    st.session_state[_ASKED] = True


def forget_if_asked() -> None:
    """Call before anything is drawn. Only what is named here stays."""
    context = get_script_run_ctx()
    if not context or _ASKED not in st.session_state:
        return
    kept = {"visitor": Visitor(visitor().language), "pasted": ""}  # "" empties the paste box
    for key, value in st.session_state.items():
        if isinstance(value, Keeper | WidgetValues):  # these stay in step with the browser
            value.forget()
            kept[str(key)] = value
    discard_downloads()
    st.query_params.clear()
    replace_session_state(context.session_state, kept)
    # All visitors share these two caches, which may hold her rules and her stop list.
    drop_recent()
    folded_stop_words.cache_clear()
