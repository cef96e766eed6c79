"""The layers of Compare's plane, from the back to the front."""

from dataclasses import replace

import numpy as np

from core import Gaussian
from core.samples import target
from explorer.datasets.plane import Plane
from explorer.fitting import contours
from explorer.frame import Field, Layer, Lines, Marks, Shape, Text
from explorer.scene import Scene
from explorer.views.compare.fitted import Models, kernel_of
from explorer.views.compare.labels import crowding, label
from explorer.views.parts import layers, lloyd
from explorer.views.parts.remarks import Remarks, trusted

DIMMED = 0.2  # the SVM, while Lloyd's algorithm is being stepped through
TOP = 0.9  # of a bump's height; further down, the discs of many bumps hide one another
NAMES = {"network": "network", "svm": "SVM"}
MISTAKES: dict[str, Shape] = {"network": "cross", "svm": "square"}


def background(scene: Scene, models: Models) -> list[Layer]:
    fitted = {name: fit for name, fit in models.fitted.items() if name == "network" or not models.stepping}
    if not fitted:
        return []
    chosen = fitted.get(scene.compare.background)
    answers = [fit.regions for fit in fitted.values()]
    drawn = layers.class_regions(models.plane, *([chosen.regions] if chosen else answers))
    if chosen and not models.plane.many:  # Only two classes have a single signal.
        drawn = [layers.signal(models.plane, chosen.signal)]
    if scene.compare.show_disagreement and len(fitted) == 2:
        differ = np.not_equal(*answers)
        drawn.append(Field("disagreement", differ, ("ink", "ink"), 0.35, legend="the models disagree"))
    elif chosen is None and len(fitted) == 2:
        drawn.append(layers.untinted("the models disagree"))
    return drawn


def reach(scene: Scene, models: Models) -> list[Layer]:
    box, network, svm = models.plane.box, models.network, models.svm
    rings: list[Layer] = [layers.reach(box, network.sources, scene.models.gamma)] if network else []
    if svm and isinstance(kernel_of(scene), Gaussian):
        rings.append(layers.reach(box, svm.sources, scene.models.gamma, "muted"))
    return rings


def bumps(scene: Scene, models: Models) -> list[Layer]:
    """One model's bumps as discs. With the SVM's, those of the points whose α is 0 fade away."""
    fit, of_svm = models.fitted.get(scene.compare.bumps_of), scene.compare.bumps_of == "svm"
    if not fit or (of_svm and not isinstance(kernel_of(scene), Gaussian)):
        return []
    radius = min(np.sqrt(-np.log(TOP) / scene.models.gamma), layers.MAX_REACH * models.plane.spread)
    tops = Lines("bumps", fit.sources, "truth", 1.2, fill=0.18, legend="the top of a bump", radius=radius)
    if not of_svm or len(models.plane.X) > layers.CROWD:
        return [tops]
    return [replace(tops, name="fading", xy=models.plane.X, opacity=0, legend=""), tops]


def held_out(models: Models) -> list[Layer]:
    """The test points, hollow, and each model's mistakes among them."""
    plane, size = models.plane, layers.point_size(models.plane)
    drawn: list[Layer] = [
        layers.labelled("test-points", plane, plane.X_test, plane.y_test, size, hollow=True),
        Marks(
            "key-test",
            plane.X_test[:0],
            colors=("muted",),
            size=4,
            hollow=True,
            legend=f"{plane.held_out_as} point",
        ),
    ]
    for name, fit in models.fitted.items():
        wrong = plane.X_test[fit.model.predict(plane.X_test) != plane.y_test]
        shape, legend = MISTAKES[name], f"{NAMES[name]} wrong"
        drawn.append(
            Marks(f"{name}-mistakes", wrong, (shape,), (name,), None, 1.5 * size + 1, True, legend=legend)
        )
    return drawn


def truth(plane: Plane, remarks: Remarks) -> list[Layer]:
    if not plane.generator:
        remarks.say("The true boundary of these points is not known.")
        return []
    return [layers.true_boundary(target(plane.generator, plane.seed), plane.box)]


def ghosts(pinned: Models, plane: Plane) -> list[Layer]:
    lines: list[Layer] = []
    for name, fit in pinned.fitted.items():
        xy = plane.from_user(pinned.plane.to_user(fit.boundary))
        lines.append(Lines(f"pinned-{name}", xy, name, 7, opacity=0.25, legend=f"pinned {NAMES[name]}"))
    return lines


def boundaries(scene: Scene, models: Models) -> tuple[list[Layer], list[Layer]]:
    """The lines, and their labels."""
    lines: list[Layer] = []
    labels: list[Text] = []
    box = models.plane.box
    traced = [fit.boundary for fit in (models.network, models.svm) if fit]
    avoid = np.concatenate([*([models.run.centers] if models.run else []), *traced, models.plane.points])
    crowd = crowding(avoid, box)
    if svm := models.svm:
        opacity = DIMMED if models.stepping else 1 if trusted(svm.model) else 0.5
        if scene.compare.show_margins and not models.plane.many:
            xy = contours.margins(svm.model, box, svm.signal)
            lines.append(Lines("svm-margins", xy, "svm", 1.5, (4, 4), opacity, legend="SVM margins, ±1"))
        lines.append(line := layers.svm_boundary(svm.boundary, opacity))
        labels.append(label(line, "SVM", box, "right", crowd))
    if network := models.network:
        lines.append(line := layers.network_boundary(network.boundary))
        labels.append(label(line, "RBF network", box, "left", crowd, labels))
    return lines, [*labels]


def marks(scene: Scene, models: Models) -> list[Layer]:
    plane, nothing = models.plane, np.empty((0, 2))
    support = models.svm.sources if models.svm else nothing
    rings = layers.support_vectors(plane, support, DIMMED if models.stepping else 1)
    if models.run and models.stepping:
        return [rings, *lloyd.cluster_layers(plane, models.run, models.step)]
    if scene.models.exact:
        size = 2 * layers.point_size(plane)
        centers = layers.centers(plane.X if models.network else nothing, hollow=True, size=size, opacity=0.6)
        return [rings, layers.points(plane), centers]
    xy = models.run.centers if models.run else nothing
    empty = xy[models.run.empty] if models.run else nothing
    return [rings, layers.points(plane), layers.centers(xy), *layers.empty_centers(empty)]
