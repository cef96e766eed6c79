"""What one point is to the models of its tab."""

import numpy as np

from core import SVM, Classifier
from explorer import views
from explorer.datasets.class_names import name_of
from explorer.datasets.plane import plane_of
from explorer.scene import Scene
from explorer.views.parts.remarks import Remarks, trusted
from explorer.views.parts.words import number

SAME_PLACE = 1e-9  # of the window
NO_SLACK = 1e-6  # less is the solver's rounding


def describe(scene: Scene, at: tuple[float, float], *, first: bool) -> list[str]:
    """Its class, cluster, α and ξ. `at` is in the models' units. Only a `first` panel has the clusters."""
    tab, scene, remarks = views.tab_of(scene), views.shown(scene), Remarks()
    plane = plane_of(scene)
    there = np.flatnonzero(np.abs(plane.points - at).max(axis=1) <= SAME_PLACE * plane.spread)
    if tab.example is None or not len(there):
        return []
    n, lines = there[-1], [f"the top one of {len(there):,} here"] if len(there) > 1 else []
    if y := plane.labels[n]:
        lines.append(f"class {name_of(plane.classes, y)}")
    clusters = remarks.attempt(tab.clusters, scene) if tab.clusters and first else None
    if clusters and clusters.step:
        lines.append(f"cluster {clusters.run.steps[clusters.step].labels[n] + 1}")
    for name, fit in tab.models.items() if y else ():
        model = (found := remarks.attempt(fit, scene)) and found.model
        which = name.replace("_", " ").replace("svm", "SVM")
        if isinstance(model, Classifier) and trusted(model):
            answer = name_of(plane.classes, model.predict(plane.points[[n]])[0])
            lines.append(f"{which} says {answer}")
        if isinstance(model, SVM) and trusted(model) and len(model.alpha) == len(plane.y):
            alpha = model.alpha[np.count_nonzero(plane.labels[:n])]
            slack = 1 - y * model.decision_function(plane.points[[n]])[0]
            lines.append(f"{which}: α = {number(alpha)}, ξ = {number(slack if slack > NO_SLACK else 0)}")
    return lines
