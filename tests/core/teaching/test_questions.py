import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lsa_core.teaching.questions import best, numbers_around


@given(st.integers(1, 9), st.integers(0, 5), st.text("abc"))
def test_number_options_hold_the_answer_and_only_possible_numbers(right, more, seed):
    numbers = numbers_around(right, 1, right + more, seed)
    assert right in numbers
    assert set(numbers) <= set(range(1, right + more + 1))
    assert len(numbers) == min(4, right + more)


def test_ties_are_all_right():
    assert best(np.array([0.501, 0.2, 0.499])) == {0, 2}
