import pytest

from lsa_core import InputError
from tests.helpers import plain


@pytest.mark.parametrize(
    "changes",
    [
        {"window": 0},
        {"window": 2.5},
        {"window": True},
        {"dimensions": 10**9},
        {"smoothing": float("nan")},
        {"weighting": ["count"]},
        {"stop_words": "the"},
        {"ignore": [1]},
        {"ignore": ["\ud800"]},
        {"phrases": ["x" * 61]},
        {"merge": ["ab"]},
        {"parts_of_speech": ["thing"]},
        {"negation": "yes"},
        {"max_vocabulary": 100_001},
    ],
)
def test_bad_settings_are_refused(changes):
    with pytest.raises(InputError):
        plain("cat dog", **changes)
