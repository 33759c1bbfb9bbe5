import traceback
from unittest.mock import Mock

import pytest
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage

from lsa_app.server import file_desk


@pytest.fixture
def storage():
    return MemoryMediaFileStorage("/media")


@pytest.fixture
def desk(storage):
    return file_desk.FileDesk(Mock(file_storage=storage, is_running=lambda _key: False))


@pytest.fixture
def offer(desk, monkeypatch):
    def ticket(session_id, make):
        monkeypatch.setattr(file_desk, "get_script_run_ctx", lambda: Mock(session_id=session_id))
        return desk.offer(make, None, "", "words.txt", element_id="button")

    return ticket


def test_a_file_that_two_asked_for_stays_until_neither_needs_it(desk, offer, storage, monkeypatch):
    (address,) = {desk.make(offer(key, lambda: "walrus")) for key in "ab"}
    assert not desk.discard_files({"a"})
    assert storage.get_file(address.removeprefix("/media/")).content == b"walrus"
    monkeypatch.setattr(file_desk, "KEPT_FOR", -1)
    assert desk.discard_files(set())
    assert not storage._files_by_id


def test_a_button_that_the_newest_run_did_not_draw_gives_no_old_file(desk, offer):
    ticket = offer("a", lambda: "walrus")
    desk.withdraw_offers("a")
    with pytest.raises(LookupError):
        desk.make(ticket)


def test_an_error_does_not_quote_the_text(desk, offer):
    text = "walrus"
    with pytest.raises(RuntimeError, match="KeyError") as caught:
        desk.make(offer("a", lambda: {}[text]))
    assert text not in "".join(traceback.format_exception(caught.value))
