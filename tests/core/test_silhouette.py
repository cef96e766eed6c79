import math

import numpy as np
import pytest
from sklearn.metrics import silhouette_score

from core import lloyd
from core.samples import sample
from core.silhouette import silhouette


@pytest.mark.parametrize("K", [2, 6, 40])
def test_it_is_scikit_learns_also_with_lone_points(K):
    X = sample("blobs", 60)[0]
    labels = lloyd(X, K).labels
    assert silhouette(X, labels) == pytest.approx(silhouette_score(X, labels))


def test_one_cluster_has_none():
    assert math.isnan(silhouette(np.eye(3), [4, 4, 4]))
