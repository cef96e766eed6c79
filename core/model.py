"""What every fitted model offers."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import ArrayLike

from core.checks import Floats, Ints, grid_axes


class Model(ABC):
    """A function h of the plane, or of any space, whose sign is a class."""

    @abstractmethod
    def decision_function(self, X: ArrayLike) -> Floats:
        """The signal h(x) at each row of X."""

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """The signal of a 2-D model at every (xs[j], ys[i]), with shape (len(ys), len(xs)).

        Most models have a quicker way than asking at every place.
        """
        across, down = np.meshgrid(*grid_axes(xs, ys))
        return self.decision_function(np.column_stack([across.ravel(), down.ravel()])).reshape(across.shape)

    def predict(self, X: ArrayLike) -> Ints:
        """The class, −1 or +1, at each row of X. A signal of exactly 0 counts as +1."""
        return np.where(self.decision_function(X) >= 0, 1, -1)
