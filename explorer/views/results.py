"""The points and the models that a Scene's tab shows, gathered for writing out."""

import numpy as np

from explorer import views
from explorer.datasets.plane import plane_of
from explorer.files.results import Points, Results
from explorer.files.results.script import beyond_float64
from explorer.scene import Scene
from explorer.views.parts.remarks import Remarks, trusted


def points_of(scene: Scene) -> Points | None:
    """None where the tab draws a toy of its own."""
    scene, tab = views.shown(scene), views.tab_of(scene)
    if tab.points:
        return tab.points(scene)
    if tab.example is None:
        return None
    plane = plane_of(scene)
    # Not `plane.to_user`, which would change the last digits of standardised points.
    own = {"points": scene.points, "test_points": scene.test_points, **plane.explicit}
    xy, test_xy = (np.array(own[name], float).reshape(-1, 2) for name in ("points", "test_points"))
    return Points(xy, plane.labels, test_xy, plane.y_test, plane.axes, plane.classes, plane.units)


def results_of(scene: Scene) -> Results | None:
    """A model that failed, or that cannot be trusted, is left out with a remark."""
    points, scene, tab, remarks = points_of(scene), views.shown(scene), views.tab_of(scene), Remarks()
    if points is None:
        return None
    clusters = remarks.attempt(tab.clusters, scene) if tab.clusters else None
    models = {}
    for name, fit in tab.models.items():
        if (found := remarks.attempt(fit, scene)) and trusted(found.model):
            models[name] = found.model
            remarks.say(beyond_float64(found.model))
    return Results(points, models, clusters, tuple(note.text for note in remarks.notes))
