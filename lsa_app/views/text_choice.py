"""Choose a text: a sample, files, or pasted text."""

import math
from dataclasses import replace
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from lsa_app.samples import SAMPLES
from lsa_app.server.hosting import privacy_note
from lsa_app.state.visitor import Source, Visitor
from lsa_app.ui.controls import bound, options_of
from lsa_core import InputError
from lsa_core.reading import EXTENSIONS, read_files, read_text
from lsa_core.support import limits
from lsa_core.support.cache import turn
from lsa_core.support.messages import _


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
        st.session_state.setdefault("pasted", guest.work.source.pasted[:100_000])
        text = st.text_area(
            _("Or paste your text"),
            key="pasted",
            height=120,
            placeholder=_("Sentences, or one title a line"),
            persist_state="session",
        )
        pasted = st.form_submit_button(_("Analyse"), type="primary", width="stretch")
    files = upload(_("Or upload files"), "files", EXTENSIONS)
    st.caption(privacy_note())
    if pasted or files:
        read_source(guest, Source(files=files) if files else Source(pasted=text))


def read_source(guest: Visitor, source: Source) -> None:
    """Read and propose a source, then run the page again."""
    try:
        with turn(len(source.pasted) + sum(len(data) for _name, data in source.files)):
            if source.files:
                reading = read_files(source.files, source.options)
            else:
                reading = read_text(source.pasted, source.options)
        guest.open_text(replace(source, reading=reading))
    except InputError as error:
        guest.problem = error.message
    st.rerun()


def upload(
    label: str, key: str, extensions: tuple[str, ...], several: bool = True
) -> tuple[tuple[str, bytes], ...]:
    """An upload box that hands over its files once and is then empty again. The caller reruns."""
    megabytes = math.ceil(limits.max_text_bytes() / limits.MB)
    formats = _("Up to {limit} MB: {formats}", limit=megabytes, formats=", ".join(extensions))
    st.html(f'<style>:root {{ --lsa-upload: "{_("Upload")}"; --lsa-formats: "{formats}" }}</style>')
    round_key = f"upload-round-{key}"
    found: Any = st.file_uploader(
        label,
        extensions,
        accept_multiple_files=several,
        key=f"upload-{key}-{st.session_state.get(round_key, 0)}",
        max_upload_size=megabytes,
    )
    files = [f for f in (found if several else [found]) if isinstance(f, UploadedFile)]
    if files:
        st.session_state[round_key] = st.session_state.get(round_key, 0) + 1
    # Streamlit would hold every upload until the visitor leaves.
    if context := get_script_run_ctx():
        for file in files:
            context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)  # type: ignore[attr-defined]
    return tuple((file.name, file.getvalue()) for file in files)
