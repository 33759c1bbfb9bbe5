"""Fisher's exact test for several 2 × 2 tables at once, as in the exact Mantel-Haenszel test."""

import numpy as np
from scipy.fft import irfft, rfft
from scipy.special import gammaln

from lsa_core.support.arrays import FloatArray, IntArray

_CELLS_AT_ONCE = 1_000_000  # bounds the memory
_ROUNDING = 1e-13  # what a Fourier transform may lose; adding it errs towards chance


def upper_tails(
    found: IntArray, holders: IntArray, inside: IntArray, sizes: IntArray
) -> FloatArray:
    """For each test, the chance that `found` or more holders fall inside a group.

    Stratum s has `sizes[s]` cases, of which `holders[test, s]` hold the item and `inside[test, s]`
    are drawn at random for the group. The total is a sum of hypergeometric counts.
    """
    log_factorials = gammaln(np.arange(sizes.max(initial=0) + 1) + 1)
    greatest = np.minimum(holders, inside).sum(axis=1)
    widths = 2 ** np.ceil(np.log2(np.maximum(greatest, found) + 2)).astype(int)
    tails = np.ones(len(found))
    for width in np.unique(widths).tolist():  # tests of like size share their arrays
        alike = np.flatnonzero(widths == width)
        step = max(_CELLS_AT_ONCE // (width * len(sizes)), 1)
        for start in range(0, len(alike), step):
            some = alike[start : start + step]
            tails[some] = _tails(
                found[some], holders[some], inside[some], sizes, width, log_factorials
            )
    return tails


def _tails(
    found: IntArray,
    holders: IntArray,
    inside: IntArray,
    sizes: IntArray,
    width: int,
    log_factorials: FloatArray,
) -> FloatArray:
    """The strata's distributions are convolved by Fourier transform.

    That would round a tiny tail away. So each one is first tilted by a factor e^(tilt · x),
    which moves the bulk of their sum to `found`, and the factor is taken out again at the end.
    """

    def log_choose(n: IntArray, k: IntArray) -> FloatArray:
        ways = log_factorials[n] - log_factorials.take(k, mode="clip")
        ways -= log_factorials.take(n - k, mode="clip")
        return np.where((k >= 0) & (k <= n), ways, -np.inf)

    tilt = _log_odds_ratio(found, holders, inside, sizes)
    counts = np.arange(np.minimum(holders, inside).max() + 1)
    held, drawn, size = holders[..., None], inside[..., None], sizes[:, None]
    logs = log_choose(held, counts) + log_choose(size - held, drawn - counts)
    logs += tilt[:, None, None] * counts - log_choose(size, drawn)
    peaks = logs.max(axis=2, keepdims=True)
    tilted = np.exp(logs - peaks)
    masses = tilted.sum(axis=2, keepdims=True)
    total = irfft(rfft(tilted / masses, width).prod(axis=1), width)
    beyond = np.arange(width) - found[:, None]
    untilt = np.exp(-tilt[:, None] * np.maximum(beyond, 0)) * (beyond >= 0)
    tail = np.abs((total * untilt).sum(axis=1)) + _ROUNDING
    log_scale = (peaks + np.log(masses)).sum(axis=(1, 2)) - tilt * found
    return np.exp(np.minimum(np.log(tail) + log_scale, 0))


def _log_odds_ratio(
    found: IntArray, holders: IntArray, inside: IntArray, sizes: IntArray
) -> FloatArray:
    """Roughly the log of the odds ratio at which `found` is expected, and 0 at least."""
    low, high = np.zeros(len(found)), np.full(len(found), 25.0)
    for _halving in range(12):
        middle = (low + high) / 2
        ratio = np.exp(middle)[:, None]
        # The count x that gives a table this odds ratio is the root of a quadratic.
        linear = sizes + (ratio - 1) * (holders + inside)
        product = ratio * holders * inside
        root = np.sqrt(np.maximum(linear**2 - 4 * (ratio - 1) * product, 0))
        too_high = (2 * product / (linear + root)).sum(axis=1) > found - 0.5
        low, high = np.where(too_high, low, middle), np.where(too_high, middle, high)
    return low
