import gc
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from lsa_core import Corpus
from lsa_core.support import cache
from lsa_core.teaching.part import leading_part
from tests.helpers import plain

SIZE = 100_000  # bytes of a result


@pytest.fixture
def held(monkeypatch):
    """Gives the bytes held beyond those of other tests. There is room for three results."""
    cache._recent.clear()
    gc.collect()
    before = cache._living_bytes
    monkeypatch.setattr(cache.limits, "cache_bytes", lambda: before + 3.5 * SIZE)
    return lambda: cache._living_bytes - before


def ask(shelf, keys):
    """Returns the keys that had to be computed."""
    computed = []
    for key in keys:
        shelf.entry(key, lambda key=key: computed.append(key) or np.zeros(SIZE, np.uint8))
    return "".join(computed)


def test_the_least_recently_used_go_first_and_all_go_with_the_corpus(held):
    corpus = Corpus(["bounded"])
    assert ask(corpus.shelf, "abcadab") == "abcdb"
    assert held() // SIZE == 3
    del corpus
    assert held() == 0


def test_held_results_stay_and_leave_less_room(held):
    shelf, hold = Corpus(["held"]).shelf, cache.Hold()
    with hold.renewed():
        ask(shelf, "ab")
    assert ask(shelf, "xyzxab") == "xyzx"
    assert held() // SIZE == 3
    with hold.renewed():
        assert ask(shelf, "abcde") == "cde"
    assert (ask(shelf, "abcde"), held() // SIZE) == ("", 5)
    with hold.renewed():
        ask(shelf, "e")
    assert held() // SIZE <= 3


def test_interrupted_work_keeps_the_old_results_and_the_new(held):
    shelf, hold = Corpus(["interrupted"]).shelf, cache.Hold()
    with hold.renewed():
        ask(shelf, "abc")
    with pytest.raises(InterruptedError), hold.renewed():
        ask(shelf, "de")
        raise InterruptedError
    assert ask(shelf, "xabcde") == "x"


def test_a_result_that_holds_another_corpus_frees_it_too(held):
    whole = plain("a whole text / with two documents")
    assert leading_part(whole, 7).vocabulary == ["a", "whole"]
    assert held() > 0
    del whole
    assert held() == 0


def test_simultaneous_requests_compute_once():
    shelf, calls, together = Corpus(["once"]).shelf, [], threading.Barrier(8)

    def request(_visitor):
        together.wait()
        return shelf.entry("key", lambda: calls.append(threading.Event().wait(0.05)))

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(request, range(8)))) == len(calls) == 1


def test_after_a_failure_the_next_request_computes():
    shelf = Corpus(["failure"]).shelf
    with pytest.raises(ZeroDivisionError):
        shelf.entry("key", lambda: 1 / 0)
    assert shelf.entry("key", lambda: 5)[1] == 5
