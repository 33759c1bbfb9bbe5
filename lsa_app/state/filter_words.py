"""A filter in words, for the pages, the report and the command alike."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from lsa_core import Corpus
from lsa_core.charts.style import shortened
from lsa_core.filtering import MISSING, Choice, Conditions, chosen_names, filter_choices
from lsa_core.saving.saved import Saved
from lsa_core.support.messages import _
from lsa_core.support.naming import LONGEST_NAME

_LONGEST_CONDITION = 200  # characters


def filter_in_words(saved: Saved) -> str:
    """One line of plain text. It is empty without a filter."""
    if not saved.only:
        return ""
    whole = saved.analysis.corpus
    conditions = named_conditions(saved.only, partial(filter_choices, whole))
    lines = [f"{column}: {values}" for column, values in conditions]
    return " · ".join([shown_of_all(saved.shown().corpus, whole), *lines])


def shown_of_all(shown: Corpus, whole: Corpus) -> str:
    return _("Only {shown:,} of {total:,} documents", shown=len(shown), total=len(whole))


def named_conditions(
    only: Conditions, choices_of: Callable[[str], Mapping[str, Choice]]
) -> Iterator[tuple[str, str]]:
    """Each column's name, with the values that were chosen."""
    for column, cells in only.items():
        names = map(value_name, chosen_names(choices_of(column), cells))
        yield shortened(column, LONGEST_NAME), shortened(", ".join(names), _LONGEST_CONDITION)


def value_name(value: str) -> str:
    return _("(missing)") if value == MISSING else shortened(value, LONGEST_NAME)
