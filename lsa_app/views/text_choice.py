"""Choose a text: a sample, files, or pasted text."""

import streamlit as st

from lsa_app.samples import SAMPLES
from lsa_app.server.hosting import privacy_note
from lsa_app.state.visitor import Visitor
from lsa_app.state.work import Source
from lsa_app.ui.controls import bound, options_of
from lsa_app.ui.forgetting import ask_to_forget
from lsa_app.ui.safe_text import code
from lsa_app.ui.upload import upload
from lsa_core.charts.style import shortened
from lsa_core.support.messages import _

_LONGEST_SHOWN_PASTE = 100_000  # characters
_LONGEST_NAME = 24
_FILLED_FOR = "paste-box-filled-for"  # in the session state
_USUAL_FORMATS = ("txt", "csv", "xlsx", "docx", "pdf", "epub", "html", "vtt", "ris", "zip", "…")


def source_controls(guest: Visitor) -> None:
    sample = guest.work.source.sample
    st.selectbox(
        _("Pick a sample"),
        **options_of({key: about.title for key, about in SAMPLES.items()}),
        **bound("sample", sample or None, lambda key: guest.open_sample(key) if key else None),
        placeholder=_("Choose a sample"),
    )
    _earlier_texts(guest)
    with st.form("paste", border=False):
        _fill_paste_box(guest.work.source)
        text = st.text_area(
            _("Or paste your text"),
            key="pasted",
            height=120,
            placeholder=_("Sentences, or one title a line"),
            persist_state="session",
        )
        pasted = st.form_submit_button(_("Analyse"), type="primary", width="stretch")
    files = upload(_("Or upload files"), "files", _USUAL_FORMATS, any_type=True)
    # Before anything else is drawn: a click can stop this run there, and the text would be lost.
    if pasted or files:
        guest.read(Source(files=files) if files else Source(pasted=text))
    st.caption(privacy_note())
    if guest.work.is_own or guest.shelf:
        _forget_control()
    if pasted or files:
        st.rerun()


def _fill_paste_box(source: Source) -> None:
    """It shows the text in use, so that Analyse never brings an earlier paste back unasked."""
    shown = source.pasted if len(source.pasted) <= _LONGEST_SHOWN_PASTE else ""
    text_in_use = (shown, tuple(name for name, _data in source.files), source.sample)
    # On a new visit the box is left alone, since it may hold what was typed while offline.
    if st.session_state.get(_FILLED_FOR, None if shown else text_in_use) != text_in_use:
        st.session_state.pasted = shown
    st.session_state[_FILLED_FOR] = text_in_use


def _earlier_texts(guest: Visitor) -> None:
    own = next((desk for desk in guest.shelf if not desk.work.source.sample), None)
    for place, desk in enumerate(guest.shelf):
        sample, corpus = desk.work.source.sample, desk.work.corpus
        if desk is own and guest.work.source.sample:
            label = _("Back to your text")
        elif sample:
            label = _("Back to {name}", name=str(SAMPLES[sample].title))
        else:
            name = shortened(corpus.name or corpus.excerpt(0), _LONGEST_NAME)
            label = _("Back to {name}", name=code(name))
        st.button(
            label,
            key=f"back-{place}",
            on_click=guest.go_back,
            args=(desk,),
            icon=":material/undo:",
            size="small",
        )


def _forget_control() -> None:
    with st.popover(_("Forget my text"), icon=":material/delete:", size="small"):
        st.markdown(
            _(
                "This removes your texts, rules and themes from this tab and from the server. "
                "It cannot be undone."
            )
        )
        st.button(_("Forget it"), on_click=ask_to_forget, type="primary")
