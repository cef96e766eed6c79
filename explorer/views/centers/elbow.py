"""The lowest objective found, and its silhouette, against K."""

from dataclasses import replace

import numpy as np

from core import Clustering
from core.silhouette import silhouette
from explorer.datasets.plane import Plane, plane_of
from explorer.files.results import Clusters
from explorer.fitting import starts
from explorer.frame import Layer, Lines, Marks, Note, Panel
from explorer.scene import Scene
from explorer.scene.fields import MAX_K
from explorer.views.centers import cluster_layers, runs
from explorer.views.parts import charts, controls, layers, lloyd, shared_fits
from explorer.views.parts.words import counted, number, percent
from explorer.views.tab import FrameBuilder

LARGEST = (15, 50, MAX_K)  # the curve ends at the first of these that holds K, so its axis seldom moves
MAX_SILHOUETTE = 1_000  # points, since it takes N² numbers
SILHOUETTE = (
    "Silhouette",
    r"\text{mean of } \frac{b - a}{\max(a, b)}"
    r"\text{, at distance } a \text{ from its cluster and } b \text{ from the next}",
)


def runs_of(scene: Scene) -> tuple[list[Clustering], list[float]]:
    """The best run found for K = 1, 2, …, and the silhouette of each."""
    K = runs.with_its_K(scene).models.K
    return runs.searched(_best_runs, plane_of(scene), next(largest for largest in LARGEST if largest >= K))


def _best_runs(plane: Plane, largest: int) -> tuple[list[Clustering], list[float]]:
    found = starts.best_up_to(plane, largest)
    some = np.random.default_rng(0).permutation(len(plane.points))[:MAX_SILHOUETTE]
    return found, [silhouette(plane.points[some], run.labels[some]) for run in found]


def draw(frame: FrameBuilder) -> None:
    scene, plane, run = runs.with_its_K(frame.scene), frame.plane, None
    title, curves = "The best clustering found", [layers.diagram("objectives"), layers.diagram("silhouettes")]
    if searched := frame.attempt(runs_of, scene):
        found, silhouettes = searched
        K, objectives = min(scene.models.K, len(found)), [each.objective for each in found]
        run, frame.caption = found[K - 1], _caption(objectives, K)
        curves = [_curve("objective", objectives, K, objectives[0] or 1), _silhouettes(plane, silhouettes, K)]
        title += f" with {counted(K, 'center')}"
        frame.say(lloyd.shortfall(scene, run))
    frame.add_plane(cluster_layers.settled(plane, run), title=title, editable=False, notes=frame.notes)
    frame.panels += curves
    frame.controls = [replace(runs.k_slider(scene), high=LARGEST[0])]
    frame.formulas = [runs.OBJECTIVE, SILHOUETTE]


def _curve(name: str, values: list[float], K: int, top: float) -> Panel:
    Ks = range(1, len(values) + 1)
    xy = np.column_stack([Ks, values])
    known = xy[~np.isnan(xy[:, 1])]  # One cluster has no silhouette.
    drawn: list[Layer] = [
        Lines("curve", known, "network", 3),
        Marks(f"{name}s", known, colors=("network",), size=6 if len(xy) <= LARGEST[1] else 2),
        Marks("chosen", known[known[:, 0] == K], size=12, hollow=True),
    ]
    box = (0, max(len(Ks), LARGEST[0]) + 0.5, known[:, 1].min(initial=0) - 0.05 * top, 1.05 * top)
    title = f"K = {K}: {name} {'–' if np.isnan(values[K - 1]) else number(values[K - 1], 4)}"
    picks = controls.picks(np.column_stack([Ks, np.zeros(len(Ks))]), [{"K": K, **runs.K_CHOSEN} for K in Ks])
    return charts.plot(f"{name}s", box, drawn, title, ("K", name), picks=picks, instruction="Click a K.")


def _silhouettes(plane: Plane, values: list[float], K: int) -> Panel:
    sampled = len(plane.points) > MAX_SILHOUETTE
    some = f" It is measured on {MAX_SILHOUETTE:,} of the points." if sampled else ""
    notes = [] if np.isnan(values).all() else [Note(f"Highest at K = {np.nanargmax(values) + 1}.{some}")]
    return replace(_curve("silhouette", values, K, 1), notes=notes)


def _caption(objectives: list[float], K: int) -> str:
    def gain(K: int) -> str:
        return percent(1 - objectives[K - 1] / objectives[K - 2])

    if objectives[K - 1] == 0:
        return "Every point has a center of its own, so the objective is 0 and the clusters say nothing."
    if K == 1:
        second = f"A second would cut the objective by {gain(2)}."
        return f"One center stands at the mean of all the points. {second}"
    following = f", and one more would cut {gain(K + 1)}" if len(objectives) > K else ""
    return f"Center {K} cut the objective by {gain(K)}{following}. It never rises with K, so look for a bend."


def _clusters(scene: Scene) -> Clusters | None:
    return shared_fits.settled(runs_of(scene)[0][: runs.with_its_K(scene).models.K][-1])


TAB = runs.tab("How many centers?", draw, "How many centers do these points need?", clusters=_clusters)
