"""The layers of Compare's plane, from the back to the front."""

import numpy as np

from core.neighbours import disagreement
from core.samples import target
from explorer.datasets.plane import Plane
from explorer.fitting import contours
from explorer.frame import Field, Layer, Lines
from explorer.scene import Scene
from explorer.views.compare.labels import crowding, label
from explorer.views.compare.models import Models
from explorer.views.parts import layers, lloyd
from explorer.views.parts.remarks import Remarks

DIMMED = 0.2  # the SVM, while Lloyd's algorithm is being stepped through


def background(scene: Scene, models: Models) -> list[Layer]:
    signals = {name: fit.signal for name, fit in (("network", models.network), ("svm", models.svm)) if fit}
    if models.stepping:
        signals.pop("svm", None)
    if not signals:
        return []
    chosen = signals.get(scene.background)
    drawn: list[Layer] = [layers.regions(*signals.values()) if chosen is None else layers.signal(chosen)]
    if scene.show_disagreement and len(signals) == 2:
        differ = disagreement(*signals.values())
        drawn.append(Field("disagreement", differ, ("ink", "ink"), 0.35, legend="the models disagree"))
    elif chosen is None and len(signals) == 2:
        drawn.append(layers.untinted("the models disagree"))
    return drawn


def reach(scene: Scene, models: Models) -> list[Layer]:
    plane, network, svm = models.plane, models.network, models.svm
    rings = [layers.reach(plane.box, network.model.centers, scene.gamma)] if network else []
    return [
        *rings,
        *([layers.reach(plane.box, svm.model.support_vectors, scene.gamma, "muted")] if svm else []),
    ]


def truth(plane: Plane, remarks: Remarks) -> list[Layer]:
    if not plane.generator:
        remarks.say("The true boundary of these points is not known.")
        return []
    return [layers.true_boundary(target(plane.generator, plane.seed), plane.box)]


def ghosts(pinned: Models, plane: Plane) -> list[Layer]:
    return [
        Lines(
            f"pinned-{name}",
            plane.from_user(pinned.plane.to_user(fit.boundary)),
            name,
            7,
            opacity=0.25,
            legend=legend,
        )
        for name, fit, legend in (
            ("network", pinned.network, "pinned network"),
            ("svm", pinned.svm, "pinned SVM"),
        )
        if fit
    ]


def boundaries(scene: Scene, models: Models) -> tuple[list[Layer], list[Layer]]:
    """The lines, and their labels."""
    lines: list[Layer] = []
    labels: list[Layer] = []
    box = models.plane.box
    traced = [fit.boundary for fit in (models.network, models.svm) if fit]
    avoid = np.vstack([*([models.run.centers] if models.run else []), *traced, models.plane.points])
    crowd = crowding(avoid, box)
    if svm := models.svm:
        opacity = DIMMED if models.stepping else 1 if svm.model.converged else 0.5
        if scene.show_margins:
            xy = contours.margins(svm.model, box, svm.signal)
            lines.append(Lines("svm-margins", xy, "svm", 1.5, (4, 4), opacity, legend="SVM margins, ±1"))
        lines.append(line := layers.svm_boundary(svm.boundary, opacity))
        labels.append(label(line, "SVM", box, "right", crowd))
    if network := models.network:
        lines.append(line := layers.network_boundary(network.boundary))
        labels.append(label(line, "RBF network", box, "left", crowd, labels))
    return lines, labels


def marks(scene: Scene, models: Models) -> list[Layer]:
    plane, nothing = models.plane, np.empty((0, 2))
    support = models.svm.model.support_vectors if models.svm else nothing
    rings = layers.support_vectors(plane, support, DIMMED if models.stepping else 1)
    if models.run and models.stepping:
        return [rings, *lloyd.cluster_layers(plane, models.run, models.step)]
    if scene.exact:
        size = 2 * layers.point_size(plane)
        centers = layers.centers(plane.X if models.network else nothing, hollow=True, size=size, opacity=0.6)
        return [rings, layers.points(plane), centers]
    xy = models.run.centers if models.run else nothing
    return [rings, layers.points(plane), layers.centers(xy), *layers.empty_centers(layers.unused(plane, xy))]
