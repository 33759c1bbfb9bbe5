import pytest

from lsa_core import InputError
from tests.helpers import plain


def test_a_window_too_wide_for_the_text_is_refused(monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "0.001")
    with pytest.raises(InputError, match="at most 5"):
        plain("ant bee " * 100, window=20).space("ppmi")
