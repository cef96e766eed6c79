"""The error that stands in for the test error where no points are held out."""

from collections.abc import Callable, Hashable, Iterator
from statistics import fmean

import numpy as np

from core import InputError
from core.experiments.folds import deal, held_out
from core.model import Model
from explorer.compute import jobs
from explorer.datasets.class_names import names_of
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits, starts
from explorer.scene import Scene
from explorer.views.parts.remarks import trusted

Refit = Callable[..., fits.AnyFit]  # a tab's own model, from a Scene and any further arguments

MAX_INLINE_POINTS = 300


def has_test_set(plane: Plane) -> bool:
    return bool(plane.generator or len(plane.y_test))


def test_error(plane: Plane, model: Model) -> float:
    """Of a Plane that has a test set."""
    e_out = fits.e_out(plane, model)
    assert e_out is not None
    return e_out


def bare(scene: Scene) -> Scene:
    """Without what changes no error, to serve as the key to a job."""
    return scene.replaced(pin=None, table=None, zoom=None, probe=())


def error(refit: Refit, scene: Scene, *args: Hashable) -> float:
    """The mean over the folds that a map uses by default. Raises `jobs.Pending` or InputError."""
    inline = len(scene.sample.points or ()) <= MAX_INLINE_POINTS
    return jobs.result(over_folds, refit, bare(scene), *args, inline=inline)


def over_folds(refit: Refit, scene: Scene, *args: Hashable) -> float:
    found = [refit(fold, *args) for fold in _folds(scene)]
    if not all(trusted(fit.model) for fit in found):
        raise InputError("A fold's fit cannot be trusted.")
    return fmean(fit.e_out for fit in found if fit.e_out is not None)


def _folds(scene: Scene) -> Iterator[Scene]:
    """The Scene with each fold as its test set. Its units, its window and Lloyd's starts stay as they are."""
    plane = plane_of(scene)
    masks = held_out(deal(plane.y, seed=plane.seed), plane.y)
    run = starts.clustering(scene, plane)
    assert run
    whole = {**scene.select("points", "labels"), **plane.explicit, "classes": names_of(scene)}
    whole["starts"] = tuple(map(tuple, plane.to_user(run.starts).tolist()))
    points, labels = np.array(whole["points"]), np.array(whole["labels"], int)
    labelled = np.flatnonzero(plane.labels)
    rows = labelled if plane.index is None else plane.index[labelled]
    for mask in masks:
        held = np.isin(np.arange(len(points)), rows[mask])
        for prefix, part in (("", ~held), ("test_", held)):
            whole[f"{prefix}points"] = tuple(map(tuple, points[part].tolist()))
            whole[f"{prefix}labels"] = tuple(labels[part].tolist())
        yield scene.replaced(**whole)
