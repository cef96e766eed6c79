"""The points and the models that a Scene's tab shows, gathered for writing out."""

from dataclasses import replace

import numpy as np

from explorer import views
from explorer.datasets.class_names import with_pair
from explorer.datasets.plane import plane_of
from explorer.files.results import Points, Results
from explorer.files.results.precision import beyond_float64
from explorer.scene import Scene
from explorer.views.parts.remarks import Remarks, trusted

NO_TEST_ROWS = "The test rows are left out while settings are being chosen. Compare's results have them."


def points_of(scene: Scene) -> Points | None:
    """Of all the classes. None where the tab draws a toy of its own."""
    return _points(with_pair(views.shown(scene), all_classes=True))


def _points(scene: Scene) -> Points | None:
    tab = views.tab_of(scene)
    if tab.points:
        return tab.points(scene)
    if tab.example is None:
        return None
    plane = plane_of(scene)
    # Not `plane.to_user`, which would change the last digits of standardised points.
    explicit = {"points": scene.sample.points, "test_points": scene.sample.test_points, **plane.explicit}
    xy, test_xy = (np.array(explicit[name], float).reshape(-1, 2) for name in ("points", "test_points"))
    if plane.index is not None and plane.test_index is not None:
        xy, test_xy = xy[plane.index], test_xy[plane.test_index]
    return Points(
        xy, plane.labels, test_xy, plane.y_test, plane.axes, plane.classes, plane.units, plane.held_out_as
    )


def results_of(scene: Scene) -> Results | None:
    """A model that failed, or that cannot be trusted, is left out with a remark."""
    scene, tab, remarks = views.shown(scene), views.tab_of(scene), Remarks()
    if (points := _points(scene)) is None:
        return None
    scope = []
    if scene.data.class_pair:
        scope.append("These results are of the two classes on show, as −1 and +1. The scene file has all.")
    if tab.hides_test and len(points.test_xy) and points.held_out_as == "test":
        points = replace(points, test_xy=points.test_xy[:0], test_labels=points.test_labels[:0])
        scope.append(NO_TEST_ROWS)
    clusters = remarks.attempt(tab.clusters, scene) if tab.clusters else None
    models = {}
    for name, fit in tab.models.items():
        if (found := remarks.attempt(fit, scene)) and trusted(found.model):
            models[name] = found.model
            remarks.say(beyond_float64(found.model))
    return Results(points, models, clusters, tuple(note.text for note in remarks.notes), tuple(scope))
