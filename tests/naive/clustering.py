"""Lloyd's algorithm and its starts, as the lecture and the papers state them."""

import numpy as np


def squared_distances(X, centers):
    return ((X[:, None, :] - centers[None, :, :]) ** 2).sum(axis=2)


def lloyd_steps(X, centers):
    """(kind, centers, labels, objective) for each half-step."""
    steps = []

    def record(kind, centers, labels):
        steps.append((kind, centers, labels, ((X - centers[labels]) ** 2).sum()))

    labels = squared_distances(X, centers).argmin(axis=1)
    record("start", centers, labels)
    record("assign", centers, labels)
    while True:
        centers = np.array([X[labels == k].mean(axis=0) if k in labels else c for k, c in enumerate(centers)])
        record("move", centers, labels)
        before, labels = labels, squared_distances(X, centers).argmin(axis=1)
        record("assign", centers, labels)
        if np.array_equal(before, labels):
            return steps


def first_distinct(X, K, tickets):
    distinct = list(dict.fromkeys(map(tuple, X[np.argsort(tickets)])))
    return np.array([distinct[k % len(distinct)] for k in range(K)])


def greedy_k_means_plus_plus(X, draws):
    chosen = [int(draws[0, 0] * len(X))]
    for row in draws[1:]:
        running = squared_distances(X, X[chosen]).min(axis=1).cumsum()
        candidates = np.searchsorted(running, row * running[-1], side="right")
        objectives = [squared_distances(X, X[[*chosen, n]]).min(axis=1).sum() for n in candidates]
        chosen.append(candidates[np.argmin(objectives)])
    return X[chosen]
