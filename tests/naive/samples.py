"""E_out on a lattice, asking the model about one cell's midpoint after another."""

import numpy as np


def lattice_error(model, truth, density, xs, ys):
    X = np.array([(x, y) for y in ys for x in xs])
    return np.average(model.predict(X) != truth.predict(X), weights=density(*X.T) if density else None)
