"""The lecture's five stages: the data, only the inputs, starting centers, iterate, and these are your μₖ."""

from dataclasses import replace

import numpy as np

from core import Clustering
from explorer.datasets.plane import Plane
from explorer.files.results import Clusters
from explorer.fitting import starts
from explorer.frame import Array, Chart, Choice, Layer, Timeline
from explorer.scene import Scene
from explorer.scene.fields import CLASS_CODES
from explorer.views.centers import cluster_layers, runs
from explorer.views.parts import controls, layers, lloyd, symbols
from explorer.views.parts.words import counted, percent
from explorer.views.tab import FrameBuilder, Tab

# The timeline's first steps. Lloyd's own follow, from its starting centers on.
DATA, INPUTS, STARTS = 0, 1, 2
STAGES = {"1 Data": DATA, "2 Inputs": INPUTS, "3 Starts": STARTS, "4 Iterate": STARTS + 1, "5 Centers": None}


def draw(frame: FrameBuilder) -> None:
    scene, plane = runs.with_its_K(frame.scene), frame.plane
    if run := starts.clustering(scene, plane):
        at = lloyd_step(scene, run)
        done = at == len(run.steps) - 1
        stage = len(STAGES) - 1 if done else min(at + STARTS, STARTS + 1)
        frame.tables, lit = cluster_layers.against_classes(plane, run, at)
        drawn, frame.caption = _finished(plane, run) if done else _under_way(plane, run, at)
        frame.add_plane(drawn + lit)
        frame.timeline = _timeline(scene, run, at)
        frame.say(lloyd.shortfall(scene, run))
    else:
        frame.add_plane([layers.points(plane)])
        stage, frame.timeline = 0, Timeline(0, 1, "No points yet")
        frame.say("The board is empty: click it to place points.", warning=True)
    stages = [(name, {"step": step}) for name, step in STAGES.items()]
    frame.controls = [Choice("Stage", stages, stage, "stage"), runs.k_slider(scene)]
    frame.formulas = runs.one_formula(frame.timeline) if plane.many else [runs.OBJECTIVE, *runs.HALF_STEPS]
    own = controls.own_points_and_starts(scene, plane, run)
    # The example's K outlasts an edit.
    frame.own = {edit: {**patch, "K": scene.models.K} for edit, patch in own.items()}


def lloyd_step(scene: Scene, run: Clustering) -> int:
    """Negative before the starting centers appear."""
    return controls.step_of(scene, STARTS + len(run.steps) - 1) - STARTS


def mixed(plane: Plane, run: Clustering) -> int:
    """How many clusters hold points of more than one class."""
    return int(np.count_nonzero(np.count_nonzero(_counts(plane, run), axis=0) > 1))


def _counts(plane: Plane, run: Clustering) -> Array:
    """A row for each class, and a column for each cluster."""
    labels = CLASS_CODES[: len(plane.classes)]
    return np.array([np.bincount(run.labels[plane.labels == n], minlength=len(run.centers)) for n in labels])


def _under_way(plane: Plane, run: Clustering, at: int) -> tuple[list[Layer], str]:
    """The picture and its caption."""
    if at + STARTS == DATA:
        points, wanted = counted(len(plane.points), "point"), counted(len(run.centers), "center")
        return [layers.points(plane)], f"The data: {points}, for which we want {wanted} to stand."
    if at + STARTS == INPUTS:
        labels = replace(layers.points(plane, opacity=0), name="fading", handle="", index=None)
        caption = "Only the inputs xₙ choose the centers: Lloyd's algorithm never sees a label."
        return [layers.points(cluster_layers.unlabelled(plane)), labels], caption
    return cluster_layers.at_step(plane, run, at), lloyd.explanation(run, at)


def _finished(plane: Plane, run: Clustering) -> tuple[list[Layer], str]:
    """The labels come back, to show that the clusters took no notice of them."""
    drawn = cluster_layers.at_step(plane, run, len(run.steps) - 1)
    if len(plane.y):
        drawn = [layers.points(plane) if layer.name == "points" else layer for layer in drawn]
    return [*drawn, replace(symbols.center_names(run.centers), offset=(14, -20))], _verdict(plane, run)


def _timeline(scene: Scene, run: Clustering, at: int) -> Timeline:
    inner = lloyd.timeline(scene.replaced(step=max(at, 0)), run)
    restart = lloyd.new_start(scene, STARTS)
    label = {DATA: "The data", INPUTS: "Only the inputs"}.get(at + STARTS, inner.label)
    return replace(inner, at=at + STARTS, count=inner.count + STARTS, label=label, restart=restart)


def _verdict(plane: Plane, run: Clustering) -> str:
    if not len(plane.y):
        return "These are your μₖ: each is the mean of the points nearest to it."
    if count := mixed(plane, run):
        verb = "holds" if count == 1 else "hold"
        clusters = counted(len(run.centers), "cluster")
        if plane.many:
            share = percent(_counts(plane, run).max(axis=0).sum() / len(plane.y))
            found = f"{share} of the points are of their cluster's commonest class"
            return f"k-means never saw the classes: {found}, and {count} of {clusters} {verb} a mixture."
        return f"These are your μₖ. Clusters are not classes: {count} of {clusters} {verb} points of both."
    return "These are your μₖ. No cluster mixes the classes here, although Lloyd's algorithm never saw them."


def _chart(scene: Scene) -> Chart | None:
    run = runs.run_of(scene)
    return cluster_layers.descent(run, lloyd_step(scene, run)) if run else None


def _clusters(scene: Scene) -> Clusters | None:
    run = runs.run_of(scene)
    return Clusters(run, max(0, lloyd_step(scene, run))) if run else None


TAB = Tab(
    "Five stages",
    draw,
    {"data": "wave"},
    _chart,
    welcome={"data": "three-blobs", "K_from_example": True},
    clusters=_clusters,
    all_classes=lambda _: True,
    question="How does k-means (Lloyd's algorithm) choose centers?",
)
