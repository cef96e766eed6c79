"""Lloyd's run on the timeline."""

import math
import statistics
from dataclasses import replace

import numpy as np

from core import Clustering
from core.checks import Ints
from explorer.datasets.plane import Plane
from explorer.frame import Button, Layer, Lines, Marks, Timeline
from explorer.frame.palette import CLUSTERS
from explorer.scene import Patch, Scene
from explorer.scene.fields import next_seed
from explorer.views.parts import controls, layers
from explorer.views.parts.remarks import doubt
from explorer.views.parts.words import counted, number

STEP_NAMES = {"start": "starting centers", "assign": "assign points", "move": "move centers"}
FORMULA_TITLES = {"start": "", "assign": "Assign", "move": "Move"}
SWITCHED = "changed cluster"
QUICKEST, SLOWEST = 0.2, 1.6  # times a step's usual length
USUAL_MOVE = 0.06  # takes a step's usual length; a share of the width that the centers end up spanning


def step_of(scene: Scene, run: Clustering) -> int:
    return controls.step_of(scene, len(run.steps) - 1)


def no_starts(scene: Scene) -> Patch:
    """Starts placed by hand leave their number behind as K."""
    count = scene.select("K") if scene.sample.starts_by_hand else {}
    return {"starts": (), "starts_by_hand": False, **count}


def new_start(scene: Scene, step: int | None = 0) -> Button:
    patch = {**no_starts(scene), "start_seed": next_seed(scene.models.start_seed), "step": step}
    return Button("New start", patch, hint="Start Lloyd's algorithm from other centers", name="new_start")


def timeline(scene: Scene, run: Clustering) -> Timeline:
    at = step_of(scene, run)
    name, formula = STEP_NAMES[run.steps[at].kind], FORMULA_TITLES[run.steps[at].kind]
    if at == len(run.steps) - 1:
        name, formula = "settled" if run.converged else "cut short", ""
    label = f"k-means (Lloyd's algorithm), step {at}: {name}"
    return Timeline(at, len(run.steps), label, new_start(scene), pace=pace(run, at), formula=formula)


def pace(run: Clustering, at: int) -> float:
    """A move, and the assignment after it, take time in proportion to how far the centers went."""
    trails, move = run.steps.trails, at // 2
    if move <= 1:
        return SLOWEST
    distance = statistics.fmean(map(math.dist, trails[move].tolist(), trails[move - 1].tolist()))
    width = max(max(each) - min(each) for each in trails[-1].T.tolist())
    return min(max(distance / (USUAL_MOVE * width or 1), QUICKEST), SLOWEST)


def explanation(run: Clustering, at: int) -> str:
    step, before = run.steps[at], run.steps[max(at - 1, 0)]
    if step.kind == "start":
        centers = counted(len(step.centers), "center")
        return f"Lloyd's algorithm starts from {centers}. It never sees the labels."
    if step.kind == "move":
        fall = f"from {number(before.objective, 4)} to {number(step.objective, 4)}"
        return f"Each center moves to the mean of its points, and the objective falls {fall}."
    if before.kind == "start":
        return "Each point joins its nearest center. The objective adds up the squared distances."
    changed = int(np.count_nonzero(step.labels != before.labels))
    return f"Each point joins its nearest center, which is a new one for {counted(changed, 'point')}."


def cluster_layers(plane: Plane, run: Clustering, at: int) -> list[Layer]:
    """Points in their clusters' tints, tied to their centers, and the centers with their trails."""
    step = run.steps[at]
    K = len(step.centers)
    points = layers.points(plane)
    ties: list[Layer] = []
    if step.kind != "start":
        points = tinted(plane, step.labels)
        spokes = layers.segments(plane.points, step.centers[step.labels])
        ties = [Lines("assignments", spokes, "muted", 1, opacity=0.35, glide=True)]
    # Each trail is padded to its full length with the present place, so that it grows as its center glides.
    trails = run.steps.trails
    history = trails[np.minimum(np.arange(len(trails)), at // 2)].swapaxes(0, 1)
    size = 17 if K <= 6 else 13 if K <= 30 else 8
    return [
        *ties,
        points,
        *_switching(plane, run, at),
        Lines("trails", layers.polylines(history), "ink", 2, opacity=0.8, glide=True),
        layers.centers(step.centers, colors=CLUSTERS, style=np.arange(K), size=size),
        *layers.empty_centers(np.delete(step.centers, step.labels, 0) if ties else step.centers[:0]),
    ]


def tinted(plane: Plane, clusters: Ints) -> Marks:
    """The points, in the shapes of their classes and the colours of their clusters."""
    points = layers.points(plane)
    # Shapes and colours both wrap around, so one style picks both a class and a cluster.
    shapes = len(points.shapes)
    tints = [color for color in CLUSTERS for _ in range(shapes)]
    return replace(points, colors=tints, style=clusters * shapes + (plane.labels + 1).astype(int))


def _switching(plane: Plane, run: Clustering, at: int) -> list[Layer]:
    """On the points that change cluster: their old colours, which fade away, and rings in their new ones."""
    if not 0 < at < len(run.steps) - 1:
        return []
    before, after = run.steps[at - 1].labels, run.steps[at].labels
    switched = before != after
    xy, size, old = plane.points[switched], 2 * layers.point_size(plane), tinted(plane, before)
    rings = Marks("switched", xy, ("circle",), CLUSTERS, after[switched], size, hollow=True, legend=SWITCHED)
    fading = replace(old, name="fading", xy=xy, style=np.asarray(old.style)[switched], opacity=0, handle="")
    return [fading, rings] if len(xy) else [rings]  # The legend holds still.


def shortfall(scene: Scene, run: Clustering) -> str:
    """Why there are fewer working centers than K, or nothing."""
    K = len(run.centers)
    if K < scene.models.K:
        return f"With only {counted(K, 'distinct point')}, there can be only {counted(K, 'center')}."
    if not run.converged:
        return doubt(run)
    if len(run.empty):
        return f"{counted(len(run.empty), 'center')} ended with no points."
    return ""
