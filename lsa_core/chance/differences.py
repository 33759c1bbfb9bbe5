"""Which items are more common in a group, or rise along ordered groups, beyond chance."""

from typing import NamedTuple

import numpy as np
from scipy.special import gammaln, ndtr, ndtri

from lsa_core.chance.strata import Strata
from lsa_core.support.arrays import BoolArray, FloatArray, IntArray, reciprocal

USUAL_LEVEL = 0.05  # the greatest q that counts as beyond chance
_LEAST_Z = 1.5  # below it no test could succeed, so the exact p-value is not worked out
_LEAST_HOLDERS = 3
_NORMAL_95 = float(ndtri(0.975))


class Differences(NamedTuple):
    """Each has shape (items, groups)."""

    q: FloatArray
    direction: IntArray  # 1 above chance, -1 below it, and 0 where chance could explain the count
    strength: FloatArray  # orders the items that are above chance


def differences(strata: Strata, both_ways: bool = False, level: float = USUAL_LEVEL) -> Differences:
    """Each group against all the others. All the tests are corrected as one family."""
    count = strata.found.shape[1]
    sets = np.eye(count)
    if both_ways and count > 2:  # to be rare in a group is to be common in the rest
        sets = np.vstack([sets, 1 - sets])
    expected, z = strata.excess(sets)
    found = strata.found @ sets.T
    tested = _worth_testing(strata, sets, level)
    p = np.ones(z.shape)
    items, chosen = np.nonzero(tested & (z > _LEAST_Z) & (found >= _LEAST_HOLDERS))
    p[items, chosen] = strata.exact(sets, items, chosen)
    q = np.ones(z.shape)
    q[tested] = q_values(p[tested])
    above, below = q[:, :count], np.ones((len(q), count))
    if both_ways:
        below = q[:, count:] if count > 2 else above[:, ::-1]
    direction = (above <= level).astype(int) - (below <= level)
    strength = _strength(found, expected, strata.found.sum(axis=1, keepdims=True))
    return Differences(np.minimum(above, below), direction, strength[:, :count])


def _worth_testing(strata: Strata, sets: FloatArray, level: float) -> BoolArray:
    """Tarone's rule: a test that would fail even at its most extreme need not count.

    This looks only at totals, never at which group an item is in.
    """
    total, holders = strata.sizes.sum(), strata.holders.sum(axis=1, keepdims=True)
    inside = sets @ strata.amounts[0].sum(axis=1)
    fewer, more = np.minimum(holders, inside), np.maximum(holders, inside)
    log_least = gammaln(more + 1) - gammaln(more - fewer + 1)
    least_p = np.exp(log_least - gammaln(total + 1) + gammaln(total - fewer + 1))
    least_p[fewer < _LEAST_HOLDERS] = 1
    ascending = np.sort(least_p, axis=None)
    count = np.count_nonzero(ascending * np.arange(1, ascending.size + 1) <= level)
    return least_p <= (ascending[count - 1] if count else -1)


def _strength(found: FloatArray, expected: FloatArray, holders: IntArray) -> FloatArray:
    """The log of how many times more common an item is, times the root of its excess holders.

    The first alone would favour rare items, and the second those that everyone uses.
    """
    ratio = (found + 1) / (expected + 1) * (holders - expected + 1) / (holders - found + 1)
    return np.log(ratio) * np.sqrt(np.abs(found - expected))


class Slopes(NamedTuple):
    """Each has a value for each item."""

    q: FloatArray
    direction: IntArray  # 1 rising, -1 falling, and 0 where chance could explain it
    z: FloatArray


def slopes(strata: Strata, level: float = USUAL_LEVEL) -> Slopes:
    """Mantel's test for a trend, with each group scored by the mean rank of its cases.

    Its normal approximation flatters rare items. So the p-value is never less than the exact one
    for the earlier groups against the later, cut where they differ most.
    """
    cases, count = strata.amounts[0], strata.found.shape[1]
    scores = np.cumsum(cases.sum(axis=1)) - cases.sum(axis=1) / 2
    shares = cases / np.maximum(strata.sizes, 1)
    means = scores @ shares
    variances = ((scores[:, None] - means) ** 2 * shares).sum(axis=0)
    excess = strata.found @ scores - strata.holders @ means
    z = excess * reciprocal(np.sqrt(strata.spread @ variances))

    later = np.triu(np.ones((count, count)))[1:]
    tested = strata.holders.sum(axis=1) >= _LEAST_HOLDERS
    p, q = np.ones(len(z)), np.ones(len(z))
    for sign, sets in ((1, later), (-1, 1 - later)):
        items = np.flatnonzero(tested & (sign * z > _LEAST_Z))
        if len(items):
            exact = strata.exact(sets, items, strata.excess(sets)[1][items].argmax(axis=1))
            p[items] = np.minimum(2 * np.maximum(ndtr(-sign * z[items]), exact), 1)
    q[tested] = q_values(p[tested])
    return Slopes(q, np.sign(z).astype(int) * (q <= level), z)


def q_values(p: FloatArray) -> FloatArray:
    """Benjamini and Hochberg's adjustment. SciPy's would cost a page the import of scipy.stats."""
    order = np.argsort(p)
    scaled = p[order] * len(p) / np.arange(1, len(p) + 1)
    q = np.empty(len(p))
    q[order] = np.minimum.accumulate(scaled[::-1])[::-1]
    return q


def interval(share: FloatArray, total: FloatArray | IntArray) -> tuple[FloatArray, FloatArray]:
    """Wilson's 95% interval for a share of `total` independent cases."""
    pull = _NORMAL_95**2 / total
    middle = (share + pull / 2) / (1 + pull)
    half = np.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return np.clip(middle - half, 0, share), np.clip(middle + half, share, 1)
