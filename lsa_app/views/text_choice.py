"""Choose a text: a sample, files, or pasted text."""

import streamlit as st

from lsa_app.samples import SAMPLES
from lsa_app.server.hosting import privacy_note
from lsa_app.state.visitor import Visitor
from lsa_app.state.work import Source
from lsa_app.ui.controls import bound, options_of
from lsa_app.ui.upload import upload
from lsa_core.support.messages import _

_LONGEST_SHOWN_PASTE = 100_000  # characters
_USUAL_FORMATS = ("txt", "csv", "xlsx", "docx", "pdf", "epub", "html", "vtt", "ris", "zip", "…")


def source_controls(guest: Visitor) -> None:
    sample = guest.work.source.sample
    st.selectbox(
        _("Pick a sample"),
        **options_of({key: about.title for key, about in SAMPLES.items()}),
        **bound("sample", sample or None, lambda key: guest.open_sample(key) if key else None),
        placeholder=_("Choose a sample"),
    )
    if guest.shelved:
        st.button(
            _("Back to your text"),
            on_click=guest.open,
            args=(guest.shelved,),
            icon=":material/undo:",
        )
    with st.form("paste", border=False):
        st.session_state.setdefault("pasted", guest.work.source.pasted[:_LONGEST_SHOWN_PASTE])
        text = st.text_area(
            _("Or paste your text"),
            key="pasted",
            height=120,
            placeholder=_("Sentences, or one title a line"),
            persist_state="session",
        )
        pasted = st.form_submit_button(_("Analyse"), type="primary", width="stretch")
    files = upload(_("Or upload files"), "files", _USUAL_FORMATS, any_type=True)
    st.caption(privacy_note())
    if pasted or files:
        guest.read(Source(files=files) if files else Source(pasted=text))
        st.rerun()
