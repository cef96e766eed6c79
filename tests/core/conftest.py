import pytest
import sklearn.cluster  # noqa: F401 (loads OpenMP, so that the limit reaches it)
from threadpoolctl import threadpool_limits


@pytest.fixture(autouse=True, scope="session")
def one_openmp_thread():
    """On busy cores scikit-learn's threads wait for each other, which makes k-means ten times as slow."""
    with threadpool_limits(1, user_api="openmp"):
        yield
