"""The draws of starting centers."""

import numpy as np

from core.constants import Floats
from core.loops.jit import loop


@loop
def first_distinct(X: Floats, K: int, priorities: Floats) -> Floats:
    centers = np.empty((K, X.shape[1]))
    for k in range(K):
        chosen = int(np.argmin(priorities))
        if priorities[chosen] == np.inf:
            return _repeat(centers, k)
        for j in range(X.shape[1]):
            centers[k, j] = X[chosen, j]
        for n in range(len(X)):
            if _squared_distance(X, n, chosen) == 0:
                priorities[n] = np.inf
    return centers


@loop
def kmeans_plus_plus(X: Floats, draws: Floats) -> Floats:
    N, K = len(X), len(draws)
    centers = np.empty((K, X.shape[1]))
    nearest = np.full(N, np.inf)
    chosen = int(draws[0, 0] * N)
    for k in range(K):
        if k > 0:
            running = np.cumsum(nearest)
            if running[-1] == 0:
                return _repeat(centers, k)
            least = np.inf
            for draw in draws[k]:
                candidate = 0
                while candidate < N - 1 and running[candidate] <= draw * running[-1]:
                    candidate += 1
                objective = 0.0
                for n in range(N):
                    objective += min(nearest[n], _squared_distance(X, n, candidate))
                if objective < least:
                    least, chosen = objective, candidate
        for j in range(X.shape[1]):
            centers[k, j] = X[chosen, j]
        for n in range(N):
            nearest[n] = min(nearest[n], _squared_distance(X, n, chosen))
    return centers


@loop
def _squared_distance(X: Floats, n: int, m: int) -> float:
    total = 0.0
    for j in range(X.shape[1]):
        total += (X[n, j] - X[m, j]) ** 2
    return total


@loop
def _repeat(centers: Floats, found: int) -> Floats:
    for k in range(found, len(centers)):
        for j in range(centers.shape[1]):
            centers[k, j] = centers[k - found, j]
    return centers
