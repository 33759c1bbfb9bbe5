"""scikit-learn's k-means, with the same result on every run."""

import numpy as np

from lsa_core.support.arrays import FloatArray, IntArray
from lsa_core.support.threads import single_threaded_openmp

_SAME_POINT_DECIMALS = 4


def k_means(
    points: FloatArray, count: int, restarts: int, weights: FloatArray | None = None
) -> IntArray:
    """A label for each point. There are no more clusters than different points."""
    points = points.round(_SAME_POINT_DECIMALS) + 0.0  # adding turns -0.0 into 0.0
    count = min(count, len({point.tobytes() for point in points}))
    if count == 1:
        return np.zeros(len(points), int)
    from sklearn.cluster import KMeans

    with single_threaded_openmp():  # threads would make the result depend on the machine
        model = KMeans(count, n_init=restarts, random_state=0)
        return model.fit_predict(points, sample_weight=weights)
