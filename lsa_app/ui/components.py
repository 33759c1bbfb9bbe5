"""What Streamlit lacks: charts that relabel and report clicks, and clickable text."""

from collections.abc import Callable
from functools import cache
from typing import Any

import streamlit as st

from lsa_app.i18n.names import PAGES
from lsa_app.server.plotly_route import plotly_path
from lsa_app.state.visitor import visitor
from lsa_app.ui.page_scripts import static_script
from lsa_core.charts.style import Figure, drawing_script, toolbar_words
from lsa_core.support.messages import Message

Handler = Callable[[dict[str, Any]], object]

_TITLES = {
    "vocabulary": Message("The most frequent words"),
    "cooccurrence": Message("How often words occur together"),
    "ppmi": Message("How far counts exceed the expected ones (PPMI)"),
    "term-document": Message("Words in documents"),
    "themes": Message("Themes, by their share of the documents"),
    "trend": Message("Share of the documents, with 95% intervals"),
    "group-map": Message("Groups and the words that set them apart"),
    "network": Message("Words that occur together"),
    "text-similarity": Message("How similar the texts are"),
    "lesson-counts": Message("How often words occur together"),
    "lesson-cloud": Message("A cloud of words and its axes"),
    "lesson-arrows": Message("Word vectors and their angles"),
    "lesson-lsa": Message("Word vectors and their angles"),
    "lesson-memory": Message("Memory as the vocabulary grows"),
    "lesson-uses": Message("The uses of one word, placed by their contexts"),
}


def focus_on(pick: dict[str, Any]) -> None:
    """The usual answer to a click."""
    if isinstance(word := pick.get("word"), str):
        visitor().focus = word


def chart(
    figure: Figure,
    key: str,
    on_pick: Handler | None = None,
    on_select: Handler | None = None,
    title: str = "",
    has_selection: bool = False,
) -> None:
    """`key` also names the saved pictures, and `title` (plain text) heads them.

    Without a title they take the one in `_TITLES`, or else the heading above the chart.
    The lasso's outline goes when `has_selection` turns false.
    """
    data = {
        "figure": figure,
        "name": key,
        "title": title or str(_TITLES.get(key, "")),
        "words": toolbar_words(),
        "picks": on_pick is not None,
        "selects": on_select is not None,
        "hasSelection": has_selection,
    }
    mount("chart", key, data | _plotly_script(), pick=on_pick, select=on_select)


def prefetch_plotly() -> None:
    """Lets a new visitor's browser load Plotly while the first chart is being computed."""
    if "plotly_prefetched" not in st.session_state:
        st.session_state.plotly_prefetched = True
        mount("chart", "prefetch", _plotly_script())


def clickable(html: str, key: str, on_pick: Handler = focus_on) -> None:
    """HTML in which all users' text is escaped. A click reports the element's `data-` values."""
    mount("clickable", key, html, pick=on_pick)


def _plotly_script() -> dict[str, Any]:
    """The browser fetches Plotly's 5 MB script like any file, so no rerun has to carry it."""
    return {"script": plotly_path(), "pages": list(PAGES)}


def mount(kind: str, key: str, data: object, **handlers: Handler | None) -> None:
    """Run static/`kind`.js with the data. Each handler gets the events of its name."""
    name = f"{kind}-{key}"

    def callback(event: str, handler: Handler | None) -> Callable[[], None]:
        def call() -> None:
            if handler and isinstance(value := st.session_state[name].get(event), dict):
                handler(value)

        return call

    callbacks: Any = {f"on_{e}_change": callback(e, handler) for e, handler in handlers.items()}
    component = st.components.v2.component(kind, js=_script(kind), isolate_styles=False)
    component(key=name, data=data, **callbacks)


@cache
def _script(kind: str) -> str:
    own = static_script(kind)
    return drawing_script() + static_script("reveal") + own if kind == "chart" else own
