"""More than two classes, from models that tell two apart."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Generic, Literal, TypeVar, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.checks import Floats, Ints, frozen, points
from core.errors import InputError
from core.model import Model
from core.svm import SVM

M = TypeVar("M", bound=Model, covariant=True)
Scheme = Literal["one-vs-rest", "one-vs-one"]
Problem = tuple[int | None, int]  # the classes that play −1 and +1, by their places; None is all the rest


@dataclass(frozen=True, eq=False)
class Classifier(Generic[M]):
    """One two-class model for each of its `problems`."""

    classes: NDArray[Any]  # the distinct labels, sorted
    models: tuple[M, ...]
    scheme: Scheme
    rows: tuple[Ints, ...]  # for each model, the rows of X that it was fitted to

    @property
    def problems(self) -> list[Problem]:
        return problems(len(self.classes), self.scheme)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The label at each row of X."""
        signals = np.array([model.decision_function(X) for model in self.models])
        return self.classes[self.scores(signals).argmax(axis=0)]

    def on_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """Each model's signal at every (xs[j], ys[i]), with shape (len(models), len(ys), len(xs))."""
        return np.array([model.on_grid(xs, ys) for model in self.models])

    def scores(self, signals: Floats) -> Floats:
        """From a row for each model, a row for each class. The highest wins.

        Against the rest, a class's score is its model's signal. Against each other, it is the number of duels
        that it wins, and among equals the one whose worst duel was closest comes first.
        """
        if self.scheme == "one-vs-rest":
            return signals
        votes = np.zeros((len(self.classes), *signals.shape[1:]))
        for (minus, plus), signal in zip(self.problems, signals, strict=True):
            votes[plus] += signal >= 0
            votes[minus] += signal < 0
        return votes + np.arctan(self.weakest(signals)) / 4  # less than half a vote either way

    def weakest(self, signals: Floats) -> Floats:
        """For each class, the signal that is least in its favour. Unlike the votes, it has no jumps."""
        least = np.full((len(self.classes), *signals.shape[1:]), np.inf)
        for (minus, plus), signal in zip(self.problems, signals, strict=True):
            least[plus] = np.minimum(least[plus], signal)
            if minus is not None:
                least[minus] = np.minimum(least[minus], -signal)
        return least


def parts_of(model: M | Classifier[M]) -> tuple[M, ...]:
    """The two-class models of a Classifier, which share their settings; or the model itself."""
    return model.models if isinstance(model, Classifier) else (model,)


def sources_of(model: Any) -> Floats:
    """The centers of a model, or the points that are a support vector of any of its parts."""
    if not isinstance(first := parts_of(model)[0], SVM):
        return first.centers
    if first is model:
        return first.support_vectors
    rows = np.concatenate([own[each.support] for each, own in zip(model.models, model.rows, strict=True)])
    vectors = np.vstack([each.support_vectors for each in model.models])
    return vectors[np.unique(rows, return_index=True)[1]]


def problems(count: int, scheme: Scheme) -> list[Problem]:
    if scheme == "one-vs-rest":
        return [(None, plus) for plus in range(count)]
    return list(combinations(range(count), 2))


def fit_classes(
    X: ArrayLike, labels: ArrayLike, fit: Callable[[Floats, Floats], M], *, scheme: Scheme = "one-vs-rest"
) -> Classifier[M]:
    """Fit each class against all the rest, or each pair of classes against each other.

    X is (N, d), and `labels` holds N numbers or words. `fit(X, y)` fits one model to labels −1 and +1.
    """
    if scheme not in get_args(Scheme):
        raise InputError(f'scheme must be "one-vs-rest" or "one-vs-one", not {scheme!r}.')
    X = points(X)
    classes, places = _encoded(labels, len(X))
    models, all_rows = [], []
    for minus, plus in problems(len(classes), scheme):
        rows = np.flatnonzero((places == plus) | (True if minus is None else places == minus))
        models.append(fit(X[rows], np.where(places[rows] == plus, 1.0, -1.0)))
        all_rows.append(frozen(rows))
    return Classifier(frozen(classes), tuple(models), scheme, tuple(all_rows))


def _encoded(labels: ArrayLike, N: int) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """The distinct labels, and each point's place among them."""
    try:
        classes, places = np.unique(np.asarray(labels), return_inverse=True)
    except (TypeError, ValueError):
        raise InputError("labels must be all numbers or all words, with no gaps.") from None
    if np.shape(labels) != (N,):
        raise InputError(
            f"labels must hold one label for each of the {N} points of X, not {np.shape(labels)}."
        )
    if (classes != classes).any():
        raise InputError("labels must hold no NaN.")
    if len(classes) < 2:
        raise InputError(f"labels must hold at least two classes, not {len(classes)}.")
    return classes, places
