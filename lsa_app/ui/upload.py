"""The upload box."""

import math
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from lsa_core.support import limits
from lsa_core.support.messages import _


def upload(
    label: str,
    key: str,
    extensions: tuple[str, ...],
    several: bool = True,
    *,
    any_type: bool = False,
) -> tuple[tuple[str, bytes], ...]:
    """An upload box that hands over its files once and is then empty again. The caller reruns.

    With `any_type` the extensions are only a hint, so that the reader can say what is wrong with
    another file. Streamlit would drop it without a reason.
    """
    megabytes = math.ceil(limits.max_text_bytes() / limits.MB)
    formats = _("Up to {limit} MB: {formats}", limit=megabytes, formats=", ".join(extensions))
    round_key = f"upload-round-{key}"
    widget_key = f"upload-{key}-{st.session_state.get(round_key, 0)}"
    texts = f'--lsa-upload: "{_("Upload")}"; --lsa-formats: "{formats}"'
    st.html(f'<style>[class*="st-key-upload-{key}-"] {{ {texts} }}</style>')
    found: Any = st.file_uploader(
        label,
        None if any_type else extensions,
        accept_multiple_files=several,
        key=widget_key,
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
