"""Error maps against scikit-learn's GridSearchCV, and many runs against the same loop written with it."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.cluster import KMeans
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.svm import SVC

from benchmarks.timing import Case, Trial, report
from core.checks import Floats
from core.clustering import lloyd
from core.experiments.contest import Contest, NetworkSettings, SVMSettings, play
from core.experiments.folds import FOLDS, deal
from core.experiments.maps import network_cells, svm_cells
from core.kernels import Gaussian
from core.samples import sample, target
from core.starts import starting_centers
from explorer.views.experiments.grids import c_values, gamma_values, k_values

N, RUNS = 100, 1000
GAMMA, K = 1.5, 9
HARD = 1e9  # scikit-learn has no hard margin, and no α comes near this C


def cases() -> Iterator[Case]:
    gammas = len(gamma_values(N))
    yield Case(f"SVM map, {gammas}×{len(c_values(N))}, 5 folds, N={N}", _svm_map, 20)
    yield Case(f"Network map, {gammas}×{len(k_values(N))}, 5 folds, N={N}", _network_map, 20)
    yield Case(f"{RUNS:,} runs, SVM against network, N={N}", _runs, 10)


def _search(X: Floats, y: Floats, model: Any, name: str, values: tuple[float, ...]) -> Floats:
    """Its E_out, a γ after another. It is spared E_in and the fits to all points, which ours include."""
    grid = [{"gamma": [gamma], name: values} for gamma in gamma_values(N)]
    found = GridSearchCV(model, grid, cv=PredefinedSplit(deal(y)), refit=False).fit(X, y)
    return 1 - found.cv_results_["mean_test_score"]


def _svm_map(seed: int) -> Trial:
    X, y = sample("wave", N, noise=0.1, seed=seed)
    folds, cells = deal(y), product(gamma_values(N), c_values(N))
    return Trial(
        ours=lambda: np.array([cell.e_out for cell in svm_cells(X, y, cells, folds)]),
        peer=partial(_search, X, y, SVC(), "C", c_values(N)),
        check=_maps_agree,
    )


def _network_map(seed: int) -> Trial:
    X, y = sample("wave", N, noise=0.1, seed=seed)
    folds, gammas, Ks = deal(y), gamma_values(N), k_values(N)
    starts, cells = starting_centers(X, max(Ks)), product(gammas, Ks)
    # KMeans moves a center that has no points, where the lecture's algorithm leaves it.
    full = [not any(lloyd(X[folds != n], K, init=starts[:K]).ever_empty for n in range(FOLDS)) for K in Ks]
    comparable = np.tile(full, len(gammas))
    return Trial(
        ours=lambda: np.array([cell.e_out for cell in network_cells(X, y, cells, starts, folds)]),
        peer=partial(_search, X, y, PeerNetwork(starts), "K", Ks),
        check=lambda ours, peer: _maps_agree(ours[comparable], peer[comparable]),
    )


def _runs(seed: int) -> Trial:
    contest = Contest(SVMSettings(Gaussian(GAMMA)), NetworkSettings(GAMMA, K))
    runs = range(seed * RUNS, (seed + 1) * RUNS)
    return Trial(
        lambda: np.array([play(contest, run).run[:4] for run in runs]), lambda: _peer_runs(runs), _runs_agree
    )


class PeerNetwork(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """KMeans, a Gaussian at each center, and least squares."""

    def __init__(self, starts: Floats, K: int = K, gamma: float = GAMMA) -> None:
        self.starts, self.K, self.gamma = starts, K, gamma

    def fit(self, X: Floats, y: Floats) -> "PeerNetwork":
        self.classes_ = np.array([-1.0, 1.0])
        self.centers_ = KMeans(self.K, init=self.starts[: self.K], n_init=1, tol=0).fit(X).cluster_centers_
        self.weights_ = np.linalg.lstsq(self._design(X), y)[0]
        return self

    def predict(self, X: Floats) -> Floats:
        return np.where(self._design(X) @ self.weights_ >= 0, 1.0, -1.0)

    def _design(self, X: Floats) -> Floats:
        return np.column_stack([np.ones(len(X)), rbf_kernel(X, self.centers_, gamma=self.gamma)])


def _peer_runs(runs: range) -> Floats:
    """The same samples and starts, scored on 100×100 places. Ours are scored on the app's 160×148."""
    middles = (np.arange(100) + 0.5) / 50 - 1
    lattice = np.stack(np.meshgrid(middles, middles), axis=-1).reshape(-1, 2)
    truth = target("wave").predict(lattice)
    rows = []
    for seed in runs:
        X, y = sample("wave", N, seed=seed)
        starts = np.random.default_rng([seed, K, 2]).uniform(-1, 1, (K, 2))
        models = SVC(C=HARD, gamma=GAMMA).fit(X, y), PeerNetwork(starts).fit(X, y)
        rows.append(
            [np.mean(m.predict(at) != true) for m in models for at, true in ((X, y), (lattice, truth))]
        )
    return np.array(rows)


def _maps_agree(ours: Floats, peer: Floats) -> bool:
    """Nearly everywhere: LIBSVM stops short of the optimum, which can change a close call."""
    return bool(np.mean(np.abs(ours - peer) < 1e-9) >= 0.9)


def _runs_agree(ours: Floats, peer: Floats) -> bool:
    """On the runs that are kept: KMeans moves an empty center, where we discard the run."""
    kept = ~np.isnan(ours[:, 0])
    gaps = np.abs(ours - peer)[kept]
    return bool(kept.mean() > 0.85 and gaps[:, 0::2].max() < 1e-9 and gaps[:, 1::2].max() < 0.003)


def main() -> bool:
    return report(cases())


if __name__ == "__main__":
    raise SystemExit(not main())
