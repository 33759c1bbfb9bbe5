"""Every private name of Streamlit that the server relies on.

pyproject.toml bounds Streamlit's version for their sake. Before raising that bound, run
tests/browser/test_hosting.py and test_downloads.py.
"""

import asyncio
import logging
from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from streamlit import delta_generator
from streamlit.runtime import Runtime

T = TypeVar("T")
_RUNTIME_NAMES = (
    "_session_mgr.get_session_info",
    "_async_objs.eventloop",
    "media_file_mgr._storage._files_by_id",
    "media_file_mgr.add_deferred",
    "media_file_mgr.execute_deferred",
)
_SESSION_NAMES = ("_scriptrunner", "_session_state", "_client_state")


class UnsupportedStreamlitError(RuntimeError):
    """Stops every page, since the server could no longer forget its visitors' texts."""


class Server:
    """The running Streamlit server. These methods may be called on any thread but its event
    loop's. Sessions may be touched only on that loop, so the methods wait for it."""

    def __init__(self, runtime: Any) -> None:
        _require(runtime, _RUNTIME_NAMES)
        self._runtime = runtime
        self._storage = runtime.media_file_mgr._storage

    def session(self, session_id: str) -> Any:
        """None once its visitor has been away for `server.disconnectedSessionTTL`."""
        info = self._on_loop(lambda: self._runtime._session_mgr.get_session_info(session_id))
        if info is None:
            return None
        _require(info.session, _SESSION_NAMES)
        return info.session

    def is_connected(self, session_id: str) -> bool:
        return bool(self._runtime.is_active_session(session_id))  # documented as thread-safe

    def is_running(self, session_id: str) -> bool:
        """True from the moment that a browser's request for a run arrives."""
        session = self.session(session_id)
        return session is not None and self._on_loop(lambda: session._scriptrunner is not None)

    def empty(self, session: Any) -> None:
        """Streamlit's main loop goes on referring to the last session that it served."""

        def let_go() -> None:
            session.shutdown()
            if "visitor" in session.session_state:  # the last run's globals stay on as __main__
                vars(session.session_state["visitor"]).clear()
            # In place, since a finished thread that some library has kept still refers to it.
            session._session_state.__init__()
            session._client_state = type(session._client_state)()

        self._on_loop(let_go)

    def route_downloads(self, offer: Callable[..., str], make: Callable[[str], str]) -> None:
        """Streamlit will call `offer` to draw a download button, and `make` at a click on it."""
        self._runtime.media_file_mgr.add_deferred = offer
        self._runtime.media_file_mgr.execute_deferred = make

    def publish(self, file_id: str, file: object) -> str:
        """Serve something like Streamlit's MemoryFile. Returns its address."""
        self._storage._files_by_id[file_id] = file
        return str(self._storage.get_url(file_id))

    def withdraw(self, file_id: str) -> None:
        self._storage.delete_file(file_id)

    def rerun(self, session_id: str) -> None:
        """Draw the visitor's page again, as Streamlit does when a source file has changed."""
        if session := self.session(session_id):
            self._on_loop(lambda: session.request_rerun(session._client_state))

    def add_route(self, session_id: str, path: str, answer: Callable[[Request], Response]) -> bool:
        """Answer at `path` below the dashboard's address, ahead of Streamlit's own routes.

        Only a visitor's connection leads to the web application, so this fails if she has left.
        """
        if (client := self._runtime.get_client(session_id)) is None:
            return False
        _require(client, ("_websocket.app.router.routes",))
        base = st.get_option("server.baseUrlPath").strip("/")
        route = Route(f"/{base}/{path}" if base else f"/{path}", answer)
        self._on_loop(lambda: client._websocket.app.router.routes.insert(0, route))
        return True

    def _on_loop(self, job: Callable[[], T]) -> T:
        async def run() -> T:
            return job()

        return asyncio.run_coroutine_threadsafe(run(), self._runtime._async_objs.eventloop).result()


def replace_session_state(state: Any, values: dict[str, object]) -> None:
    """`st.session_state.clear()` would leave the callbacks of every widget ever drawn, and through
    those the text that they were drawn for. A click could also stop it halfway."""
    _require(state, ("_state._new_widget_state.widget_metadata",))
    state._state.clear()
    state._state._new_widget_state.widget_metadata.clear()
    for key, value in values.items():
        state._state[key] = value


def skip_check_for_a_console() -> None:
    """At its first element Streamlit asks whether it runs in Python's console, by a look at the
    file of every loaded module. That holds up a cold server's first page."""
    delta_generator._use_warning_has_been_displayed = True


def running_runtime() -> Runtime | None:
    """None in a plain script, and under Streamlit's AppTest, whose runtime is a mock."""
    runtime = Runtime.instance() if Runtime.exists() else None
    return runtime if issubclass(type(runtime), Runtime) else None


def _require(owner: object, names: tuple[str, ...]) -> None:
    for name in names:
        try:
            attrgetter(name)(owner)
        except AttributeError:
            problem = f"This Streamlit has no {name}. Install the version that LSA Lab requires."
            logging.getLogger(__name__).error(problem)
            raise UnsupportedStreamlitError(problem) from None
