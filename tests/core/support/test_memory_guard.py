"""What a full server gives back, and what it keeps."""

import numpy as np
import pytest

from benchmarks.readers import make_docx
from lsa_core import Corpus, analyze
from lsa_core.reading import read_files
from lsa_core.stages import word_vectors
from lsa_core.support import cache, memory_guard, needs, room
from lsa_core.support.limits import MB

TEXTS = ["otter eats fish", "heron eats fish", "otter meets heron", "fish meets weed"]


@pytest.fixture
def fill(monkeypatch):
    """Leaves so many bytes beside the reserve, whatever is given back."""
    monkeypatch.setattr(room, "_WAIT_ALONE", 0)
    monkeypatch.setattr(memory_guard, "_JUST_USED", 0)
    return lambda spare: monkeypatch.setattr(room, "free_bytes", lambda: spare + room.RESERVE)


@pytest.fixture
def svds(monkeypatch):
    calls, solve = [], word_vectors.decompose
    monkeypatch.setattr(word_vectors, "decompose", lambda *given: calls.append(1) or solve(*given))
    return calls


def test_a_present_visitor_loses_only_what_a_full_server_can_make_again(fill, svds):
    analysis = analyze(Corpus([*TEXTS, "present"]))
    table, vectors = analysis.ppmi.toarray(), analysis.stages.ppmi_vectors.vectors
    cache.drop_recent()
    held = cache._living_bytes
    fill(-5 * MB)
    memory_guard.restore_reserve()
    assert cache._living_bytes < held
    with memory_guard.guarded():
        assert np.array_equal(analysis.ppmi.toarray(), table)
        assert np.array_equal(analysis.stages.ppmi_vectors.vectors, vectors)
    assert len(svds) == 1


def test_a_long_idle_visitor_keeps_her_words_and_gets_the_rest_again(fill, svds, monkeypatch):
    analysis = analyze(Corpus([*TEXTS, "idle"]))
    vectors = analysis.stages.ppmi_vectors.vectors
    monkeypatch.setattr(memory_guard, "LONG_IDLE", 0)
    fill(-MB)
    memory_guard.restore_reserve()
    with memory_guard.guarded():
        assert analyze(analysis.corpus).tokens(0) == ["otter", "eat", "fish"]
        with pytest.raises(MemoryError):
            analysis.space("ppmi").neighbours("otter")
        fill(100 * MB)
        assert np.array_equal(analysis.stages.ppmi_vectors.vectors, vectors)
    assert len(svds) == 2


def test_a_refusal_does_not_turn_into_a_simpler_answer(fill):
    """Search falls back on keywords where a text has no LSA space."""
    analysis = analyze(Corpus([*TEXTS, "refused"]))
    analysis.search("otter", rank="keywords")
    fill(needs.tokenizing(1_000))  # enough for every step but an SVD
    with memory_guard.guarded(), pytest.raises(MemoryError):
        analysis.search("otter")


def test_reading_asks_for_room_and_the_library_does_not(fill):
    files = [("zoo.docx", make_docx(TEXTS))]
    fill(35 * MB)
    assert (memory_guard.has_room(35 * MB), memory_guard.has_room(36 * MB)) == (True, False)
    with memory_guard.guarded(), pytest.raises(MemoryError):
        read_files(files)
    fill(-(10**9))
    assert len(analyze(read_files(files).corpus).search("otter")) > 1
