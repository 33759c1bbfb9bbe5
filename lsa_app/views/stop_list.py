"""Upload a stop list, see how it was read, and correct its encoding."""

from dataclasses import dataclass, replace

import streamlit as st

from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound
from lsa_app.ui.upload import upload
from lsa_core import InputError
from lsa_core.reading import ENCODINGS
from lsa_core.reading.word_lists import WordList, open_word_list
from lsa_core.support.messages import _

_KEY = "stop-list-upload"
_PREVIEW_WORDS = 60

StopWords = tuple[str, ...] | None  # as the setting holds them: None is automatic


@dataclass(frozen=True)
class _Upload:
    """The latest list, kept so that it can be read again."""

    name: str
    data: bytes
    added_to: tuple[str, ...]
    before: StopWords
    after: StopWords = None
    read: WordList | None = None


def stop_list(guest: Visitor) -> None:
    in_use = guest.analysis.stages.words.filter.stop_words
    with st.expander(_("Upload a stop list")):
        adds = st.toggle(_("Add it to the list in use"), value=True)
        formats = ("txt", "csv", "xlsx")
        for name, data in upload(_("One word a line"), "stop-list", formats, False, any_type=True):
            before = guest.work.settings.stop_words
            _apply(guest, _Upload(name, data, in_use if adds else (), before), None)
            st.rerun()
        latest = st.session_state.get(_KEY)
        if latest and latest.after == guest.work.settings.stop_words:
            _preview(guest, latest)
        st.caption(_("Stop words in use: {count:,}", count=len(in_use)))


def _preview(guest: Visitor, latest: _Upload) -> None:
    assert latest.read
    words, encoding = latest.read.words, latest.read.encoding
    shown = ", ".join(words[:_PREVIEW_WORDS]) + (", …" if words[_PREVIEW_WORDS:] else "")
    st.code(shown, language=None, wrap_lines=True)
    if encoding:
        st.selectbox(
            _("Encoding of the list"),
            list(dict.fromkeys((*ENCODINGS, encoding))),
            **bound("stop-list-encoding", encoding, lambda new: _apply(guest, latest, new)),
            width=190,
        )
        st.caption(_("If these words look wrong, choose another encoding."))


def _apply(guest: Visitor, file: _Upload, encoding: str | None) -> None:
    """Put the file's words in the list, in place of those from an earlier reading of it."""
    try:
        read = open_word_list(file.name, file.data, encoding)
        after = replace(guest.work.settings, stop_words=file.added_to + read.words).stop_words
    except InputError as error:
        guest.problem = error.message
        return
    is_correction = guest.work.settings.stop_words != file.before
    (guest.amend if is_correction else guest.change)(stop_words=after)
    st.session_state[_KEY] = replace(file, after=after, read=read)
