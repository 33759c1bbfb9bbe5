"""What surrounds every page: styles, progress, and errors as messages."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st

from lsa_app.i18n.language import speak
from lsa_app.paths import STATIC
from lsa_app.server.hosting import fit_limits_to_host
from lsa_app.server.housekeeping import keep_house
from lsa_app.server.privacy import private_errors
from lsa_app.state.visitor import Visitor, visitor
from lsa_app.ui.components import prefetch_plotly
from lsa_app.ui.filter_notice import filter_notice
from lsa_app.ui.late_values import widget_values
from lsa_app.ui.navigation import navigate
from lsa_app.ui.page_scripts import reveal
from lsa_app.ui.safe_text import markdown
from lsa_core import InputError
from lsa_core.charts.style import chart_styles
from lsa_core.support.memory_guard import guarded
from lsa_core.support.messages import Message, _
from lsa_core.support.progress import listening
from lsa_core.support.room import NO_ROOM

_PROGRESS_EVERY = 0.25  # seconds; shorter work shows no bar
_framed: ContextVar[bool] = ContextVar("framed", default=False)
_STYLES = f"<style>{(STATIC / 'page.css').read_text('utf-8')}{chart_styles()}</style>"


@contextmanager
def frame() -> Iterator[Visitor]:
    fit_limits_to_host()
    keep_house()
    st.set_page_config(
        "LSA Lab", str(STATIC / "icon.svg"), layout="wide", initial_sidebar_state="auto"
    )
    st.logo(str(STATIC / "logo.svg"), icon_image=str(STATIC / "icon.svg"), size="large")
    st.html(_STYLES)
    speak(visitor().language)
    widget_values().start_run()
    token = _framed.set(True)
    try:
        with private_errors(), visitor().hold.renewed(), _progress(), guarded(), refusals():
            yield visitor()
    finally:
        _framed.reset(token)
    widget_values().end_run()


def open_page(title: Message | str, how_to_read: Message | str) -> Visitor:
    """Every page starts with this."""
    if not _framed.get():
        # A deep link to a cold server runs the page without app.py, until navigation is declared.
        navigate()
        st.rerun()
    guest = visitor()
    with st.container(key="page-heading"):
        st.title(str(title), anchor=False)
        st.markdown(str(how_to_read))
    with st.container():
        if guest.problem:
            problem = f"{markdown(guest.problem)} {_('Your previous work is unchanged.')}"
            st.container(key="problem").error(problem)
            reveal("problem")
            guest.problem = None
        filter_notice(guest)
        if notices := guest.analysis.notices:
            st.info(" ".join(map(markdown, notices)))
    return guest


@contextmanager
def refusals() -> Iterator[None]:
    """Show an InputError, or a lack of memory, in place of the rest of the block."""
    try:
        yield
    except InputError as error:
        st.warning(markdown(error.message))
    except MemoryError:
        st.warning(markdown(NO_ROOM))


@contextmanager
def _progress() -> Iterator[None]:
    """Each update also lets Streamlit stop a run that its visitor has replaced."""
    with st.container(key="progress"):  # out of the page's flow
        bar, last = st.empty(), time.monotonic()
        prefetch_plotly()

    def show(stage: Message, done: float) -> None:
        nonlocal last
        if time.monotonic() - last > _PROGRESS_EVERY:
            bar.progress(done, markdown(stage))
            last = time.monotonic()

    with listening(show):
        yield
    bar.empty()
