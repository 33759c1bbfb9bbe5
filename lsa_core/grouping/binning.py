"""Many numbers or dates to a few ranges. Each function names the bin of every value."""

from collections.abc import Callable, Sequence
from datetime import date

import numpy as np

from lsa_core.grouping.cell_dates import Day
from lsa_core.grouping.grouped import span_name
from lsa_core.support.arrays import FloatArray, IntArray

_MOST_RANGES = 10
_FULLEST_RANGE = 0.4  # of the documents; beyond it, ranges of equal width hide too much
_ROUND_WIDTHS = (1, 2, 5, 10)
_ROUNDING = 9  # decimals, so that 0.3 / 0.1 is 3


def number_name(value: float) -> str:
    return f"{value + 0.0:.15g}"  # adding 0.0 turns -0.0 into 0.0


def number_bins(values: FloatArray, documents: IntArray, most: int) -> list[str]:
    """Ranges of a round width or, for lopsided values, of about equal numbers of documents.

    A range is named after the least and greatest value in it.
    """
    most = min(most, _MOST_RANGES)
    bins = _of_round_width(values, most)
    if np.bincount(bins, documents).max() > _FULLEST_RANGE * documents.sum():
        bins = _of_equal_size(values, documents, most)
    ends = {number: values[bins == number] for number in set(bins.tolist())}
    names = {n: span_name(number_name(v.min()), number_name(v.max())) for n, v in ends.items()}
    return [names[number] for number in bins.tolist()]


def _of_round_width(values: FloatArray, most: int) -> IntArray:
    least_width = values.max() / most - values.min() / most
    power = 10.0 ** np.floor(np.log10(least_width or 1))
    for width in (*_ROUND_WIDTHS, 2 * _ROUND_WIDTHS[-1]):
        bins = np.floor((values / power / width).round(_ROUNDING))
        if bins.max() - bins.min() < most:
            break
    return np.unique(bins, return_inverse=True)[1]


def _of_equal_size(values: FloatArray, documents: IntArray, most: int) -> IntArray:
    distinct, places = np.unique(values, return_inverse=True)
    counts = np.bincount(places, documents, len(distinct))
    middles = np.cumsum(counts) - counts / 2
    return (middles * most / counts.sum()).astype(int)[places]


def date_bins(days: Sequence[Day], most: int) -> list[str]:
    """The shortest calendar periods of which at most `most` are in use.

    No period is shorter than the vaguest cell allows.
    """
    stated = {day.precision for day in days}
    vaguest = max(place for place, unit in enumerate(_PERIODS) if unit in stated)
    distinct = {day.first for day in days}
    for name_of in list(_PERIODS.values())[vaguest:]:
        names = {day: name_of(day) for day in distinct}
        if len(set(names.values())) <= most:
            return [names[day.first] for day in days]
    years = np.array([day.first.year for day in days], float)
    return number_bins(years, np.ones(len(days), int), most)


def _week(day: date) -> str:
    """From Monday to Sunday."""
    monday = day.toordinal() - day.weekday()
    sunday = min(monday + 6, date.max.toordinal())
    return span_name(str(date.fromordinal(monday)), str(date.fromordinal(sunday)))


_PERIODS: dict[str, Callable[[date], str]] = {
    "day": date.isoformat,
    "week": _week,
    "month": lambda day: f"{day.year}-{day.month:02}",
    "quarter": lambda day: f"{day.year} Q{(day.month + 2) // 3}",
    "year": lambda day: str(day.year),
}
