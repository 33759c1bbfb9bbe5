"""Share links in the dashboard: what of a visitor's work goes into one, and opening one."""

import re
from functools import partial
from typing import Any

import streamlit as st

from lsa_app.i18n.names import PAGES
from lsa_app.samples import SAMPLES, sample_corpus
from lsa_app.state import display
from lsa_app.state.kinds import WORDS
from lsa_app.state.view import Control, Travels, View
from lsa_app.state.visitor import Visitor
from lsa_app.state.work import Source, saved_work
from lsa_core import InputError
from lsa_core.groups import usual_column
from lsa_core.saving.link import Link, decode, encode
from lsa_core.stages.vocabulary import Vocabulary

PARAMETER = "s"
MAX_LENGTH = 2_000  # of the whole address; some mail and chat programs cut longer ones

_SAMPLES = {key: partial(sample_corpus, key) for key in SAMPLES}


def link_for(guest: Visitor, base: str, page: str, with_typed: bool = False) -> str | None:
    """The address that opens the visitor's work at `page`, or None if it would be too long."""
    saved = guest.saved(shareable(guest.view, guest.vocabulary, with_typed))
    code = encode(Link(saved, guest.work.source.sample), linked_columns(guest))
    address = f"{base}/{page}?{PARAMETER}={code}"
    return address if code and len(address) <= MAX_LENGTH else None


def linked_columns(guest: Visitor) -> list[str]:
    """A link holds only the columns that its view needs, since others may be private."""
    corpus, compared = guest.work.corpus, guest.view[display.COMPARE_BY]
    if compared is None:
        compared = usual_column(guest.analysis.corpus) if _opens_at_compare(guest) else ""
    used = {*guest.work.only, compared, guest.view[display.MAP_COLUMN]}
    return [name for name in corpus.column_names if name in used]


def _opens_at_compare(guest: Visitor) -> bool:
    return guest.view[display.LINK_PAGE] == "compare"


def base_address(current: str) -> str:
    """The dashboard's address, with any base path, from the address of one of its pages."""
    # Community Cloud shows the app in a frame below /~/+/.
    return re.sub(rf"(/~/\+)?(/({'|'.join(PAGES)}))?/?$", "", current, count=1)


def shareable(view: View, vocabulary: Vocabulary, with_typed: bool) -> View:
    """The display controls that a link may carry, whether it is being made or opened."""

    def travels(control: Control[Any], value: Any) -> bool:
        if control.kind is WORDS and not all(word in vocabulary for word in value):
            return False  # a word that the text lacks was typed, and may be private
        return control.travels is Travels.ALWAYS or (
            with_typed and control.travels is Travels.ON_REQUEST
        )

    return View(entry for entry in view.chosen().items() if travels(*entry))


def typed_text(view: View) -> list[str]:
    """Searches, compared texts and the lessons' inputs, which a link carries only on request."""
    values = (value for c, value in view.chosen().items() if c.travels is Travels.ON_REQUEST)
    return list(dict.fromkeys(value for value in values if isinstance(value, str) and value))


def open_link(guest: Visitor) -> None:
    """Propose the work in this page's address, once, so that later changes stay."""
    code = st.query_params.get(PARAMETER)
    if code is None or code == guest.opened_link:
        return
    try:
        saved, sample = decode(code, _SAMPLES)
    except InputError as error:
        guest.problem = error.message
    else:
        view, vocabulary = display.view_from(saved.view), saved.analysis.stages.vocabulary
        work = saved_work(saved, Source(sample=sample))
        guest.open(work, saved.focus, shareable(view, vocabulary, with_typed=True))
    # Only now, since a click may stop this run while the link's text is being analysed.
    guest.opened_link = code
