"""Share links in the dashboard: what of a visitor's work goes into one, and opening one."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

import streamlit as st

from lsa_app.i18n.names import PAGES
from lsa_app.samples import SAMPLES, sample_corpus
from lsa_app.state.visitor import Source, Visitor, Work
from lsa_core import InputError
from lsa_core.analysis import Analysis
from lsa_core.export.link import Link, decode, encode

PARAMETER = "s"
MAX_LENGTH = 2_000  # of the whole address; some mail and chat programs cut longer ones

# Entries of `Visitor.view`. Switches and numbers travel as a rule, and other entries only if they
# are named here, so a new text box is private until it is added.
_CHOICES = re.compile(r"space|rows|rank|rule|tab-.+|lesson|lesson\d+-(part|table)").fullmatch
_WORD_LISTS = ("cell", "words")
_TYPED = re.compile(
    r"(query|like|other).*|texts|lesson-sheet|lesson\d+-(first|second|word)"
).fullmatch
_NEVER = ("export", "tab-export", "offset")
_SAMPLES = {key: partial(sample_corpus, key) for key in SAMPLES}


def link_for(guest: Visitor, base: str, page: str, with_typed: bool = False) -> str | None:
    """The address that opens the visitor's work at `page`, or None if it would be too long."""
    view = shareable(guest.view, guest.analysis, with_typed)
    code = encode(Link(guest.analysis, guest.work.source.sample, guest.focus, view))
    address = f"{base}/{page}?{PARAMETER}={code}"
    return address if code and len(address) <= MAX_LENGTH else None


def base_address(current: str) -> str:
    """The dashboard's address, with any base path, from the address of one of its pages."""
    # Community Cloud shows the app in a frame below /~/+/.
    return re.sub(rf"(/~/\+)?(/({'|'.join(PAGES)}))?/?$", "", current, count=1)


def shareable(view: Mapping[str, Any], analysis: Analysis, with_typed: bool) -> dict[str, Any]:
    """The display controls that a link may carry, whether it is being made or opened."""

    def travels(name: str, value: object) -> bool:
        if name.startswith(_NEVER) or not re.fullmatch(r"[a-z0-9_-]{1,60}", name):
            return False
        if _TYPED(name) and not with_typed:
            return False
        if isinstance(value, str):
            whole = not re.search("[\ud800-\udfff]", value)
            return whole and bool(_CHOICES(name) or _TYPED(name))
        if isinstance(value, list) and name in _WORD_LISTS:
            return all(isinstance(word, str) and word in analysis.numbers for word in value)
        return isinstance(value, int | float) and abs(value) < 2**31

    return {name: value for name, value in view.items() if travels(name, value)}


def typed_text(view: Mapping[str, Any]) -> list[str]:
    """Searches, compared texts and the lessons' inputs, which a link carries only on request."""
    values = (value for name, value in view.items() if _TYPED(name))
    return list(dict.fromkeys(value for value in values if isinstance(value, str) and value))


def open_link(guest: Visitor) -> None:
    """Propose the work in this page's address, once, so that later changes stay."""
    code = st.query_params.get(PARAMETER)
    if code is None or code == st.session_state.get("opened_link"):
        return
    try:
        link = decode(code, _SAMPLES)
    except InputError as error:
        guest.problem = error.message
    else:
        work = Work(link.analysis.corpus, link.analysis.requested, Source(sample=link.sample))
        guest.open(work, link.focus, shareable(link.view, link.analysis, with_typed=True))
    # Only now, since a click may stop this run while the link's text is being analysed.
    st.session_state.opened_link = code
