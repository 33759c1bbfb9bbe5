"""The upload box."""

import math
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from lsa_core.support import limits
from lsa_core.support.messages import _


@dataclass
class _Box:
    round: int = 0
    taken: dict[str, tuple[str, bytes]] = field(default_factory=dict)  # by each file's id

    def new_files(self, value: object) -> list[UploadedFile]:
        files = value if isinstance(value, list) else [value]
        return [f for f in files if isinstance(f, UploadedFile) and f.file_id not in self.taken]


def upload(
    label: str,
    key: str,
    extensions: tuple[str, ...],
    several: bool = True,
    *,
    any_type: bool = False,
) -> tuple[tuple[str, bytes], ...]:
    """An upload box that hands over its files once and is then empty again. The caller reruns.

    A file that is added while the others are being read is handed over together with them.

    With `any_type` the extensions are only a hint, so that the reader can say what is wrong with
    another file. Streamlit would drop it without a reason.
    """
    megabytes = math.ceil(limits.max_text_bytes() / limits.MB)
    formats = _("Up to {limit} MB: {formats}", limit=megabytes, formats=", ".join(extensions))
    box = st.session_state.setdefault(f"upload-box-{key}", _Box())
    if box.taken and not box.new_files(st.session_state.get(f"upload-{key}-{box.round}")):
        box.round, box.taken = box.round + 1, {}  # a widget with another key starts empty
    texts = f'--lsa-upload: "{_("Upload")}"; --lsa-formats: "{formats}"'
    st.html(f'<style>[class*="st-key-upload-{key}-"] {{ {texts} }}</style>')
    found: Any = st.file_uploader(
        label,
        None if any_type else extensions,
        accept_multiple_files=several,
        key=f"upload-{key}-{box.round}",
        max_upload_size=megabytes,
    )
    if not (files := box.new_files(found)):
        return ()
    new = {file.file_id: (file.name, file.getvalue()) for file in files}
    box.taken |= new
    # Streamlit would hold every upload until the visitor leaves.
    if context := get_script_run_ctx():
        for file in files:
            context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)  # type: ignore[attr-defined]
    return tuple((box.taken if several else new).values())
