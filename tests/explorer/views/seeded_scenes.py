"""Seeded scenes for Compare's caption, each with fresh points that no fit has seen."""

import numpy as np

from core.samples import GENERATORS, pinwheel, sample
from explorer import views
from explorer.datasets import PINWHEEL_HELD_OUT
from explorer.scene import DEFAULT
from explorer.scene.fields import CLASS_CODES
from explorer.views.compare.caption import caption_of
from explorer.views.compare.fitted import models_of
from explorer.views.parts.remarks import Remarks

FRESH = 1000
KINDS = ("generator", "table", "three classes")


def seeded(kind, seed, sizes=(20, 40, 60, 100, 200)):
    """A Scene, and fresh points with their labels."""
    rng = np.random.default_rng(seed)
    name, N = str(rng.choice(list(GENERATORS))), int(rng.choice(sizes))
    noise = float(rng.choice([0, 0, 0.05, 0.1, 0.2]))
    gamma, K, C = 10 ** rng.uniform([-1, 0.3, -2], [2, 1.7, 4])
    fields = {"gamma": gamma, "K": round(K), "C": C, "seed": seed}
    if kind == "three classes":
        X, blades = pinwheel(PINWHEEL_HELD_OUT + N + FRESH, noise, seed)
        y = np.take(CLASS_CODES, blades)
        fields |= {"data": "pinwheel", "N": N, "noise": noise}
    else:
        X, y = sample(name, N + 50 + FRESH, noise, seed)
        fields |= {"data": name, "N": N, "noise": noise}
    if kind == "table":
        fields |= {"data": "file", "noise": None, "points": X[:N].tolist(), "labels": y[:N].tolist()}
        fields |= {"test_points": X[N : N + 50].tolist(), "test_labels": y[N : N + 50].tolist()}
    return DEFAULT.edited(fields), (X[-FRESH:], y[-FRESH:])


def diagnosed(scene):
    return caption_of(models_of(views.shown(scene), Remarks()), Remarks())


def error_on(fresh, scene, model):
    X, y = fresh
    return np.mean(views.tab_of(scene).models[model](scene).model.predict(X) != y)


def gain_of_move(scene, fresh):
    """How far the caption's move lowers the error of the model that it names. None without such a move."""
    said = diagnosed(scene)
    if not said.move or "noise" in said.move.patch:
        return None
    model = "svm" if "SVM" in said.text else "network"
    return error_on(fresh, scene, model) - error_on(fresh, scene.edited(said.move.patch), model)


def rates(kind, seeds):
    """A row of the table in docs/methods.md."""
    gains = [gain_of_move(*seeded(kind, seed)) for seed in seeds]
    moved = np.array([gain for gain in gains if gain is not None])
    return len(gains), len(moved), sum(moved > 0), sum(moved < -0.02), round(100 * np.median(moved))


if __name__ == "__main__":
    for kind, count in zip(KINDS, (400, 400, 200), strict=True):
        print(kind, *rates(kind, range(20_000, 20_000 + count)))
