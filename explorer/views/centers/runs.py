"""The runs of Lloyd's algorithm that the tabs draw, and the controls that choose them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from core import Clustering, InputError
from core.minima import SAME_MINIMUM, Minima
from core.samples import MINUS_BLOBS, PLUS_BLOBS, THREE_BLOBS
from explorer.compute import jobs
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import starts
from explorer.frame import Choice, Slider, Timeline
from explorer.scene import DEFAULT, Patch, Scene
from explorer.views.parts import controls, lloyd
from explorer.views.parts.data import without_labels
from explorer.views.tab import FrameBuilder, Tab

T = TypeVar("T")

BLOBS: Patch = {"data": "blobs", "K_from_example": True}
K_CHOSEN: Patch = {**controls.K_CHOSEN, "K_from_example": False}
INITS = {"uniform": "Uniform", "points": "Data points", "k-means++": "k-means++", "partition": "Partition"}
OBJECTIVE = ("Objective", r"\sum_{k=1}^{K} \sum_{x_n \in S_k} \lVert x_n - \mu_k \rVert^2")
HALF_STEPS = [
    ("Assign", r"S_k \leftarrow \{x_n : \mu_k \text{ is nearest}\}"),
    ("Move", r"\mu_k \leftarrow \frac{1}{|S_k|} \sum_{x_n \in S_k} x_n"),
]
EMPTY = "The board is empty, so there is nothing to cluster."


def with_its_K(scene: Scene) -> Scene:
    """The scene with the K that this view uses."""
    if scene.sample.starts_by_hand and scene.sample.starts:
        return scene.replaced(K=len(scene.sample.starts))
    if scene.centers.K_from_example and scene.data.name == "three-blobs":
        return scene.replaced(K=len(THREE_BLOBS))
    if scene.centers.K_from_example and scene.models.K == DEFAULT.models.K:
        return scene.replaced(K=len(PLUS_BLOBS + MINUS_BLOBS))
    return scene


def run_of(scene: Scene) -> Clustering | None:
    return starts.clustering(with_its_K(scene), plane_of(scene))


@dataclass(frozen=True)
class Search:
    """The runs from many starts, and the best clustering known, which is one of them if any has found it."""

    minima: Minima
    best: Clustering

    @property
    def runs(self) -> tuple[Clustering, ...]:
        """From the lowest objective to the highest."""
        return self.minima.runs if self.best is self.minima.best else (self.best, *self.minima.runs)

    def opening(self, run: Clustering, scene: Scene, plane: Plane) -> Patch:
        """What makes this the Scene's run. Its starts belong to these points, so they come along."""
        seeds = dict(zip(self.minima.runs, self.minima.seeds, strict=True))
        return {
            **controls.with_data(scene),
            "K": scene.models.K,
            "start_seed": seeds.get(run, scene.models.start_seed),
            "starts": [] if run in seeds else plane.to_user(run.starts).tolist(),
            "starts_by_hand": run not in seeds,
        }


def search(plane: Plane, K: int, init: str) -> Search:
    minima, best = starts.minima(plane, K, init), starts.best(plane, K)
    beaten = best.objective < (1 - SAME_MINIMUM) * minima.best.objective
    return Search(minima, best if beaten else minima.best)


def search_of(scene: Scene) -> Search:
    return searched(search, plane_of(scene), with_its_K(scene).models.K, scene.models.init)


def searched(function: Callable[..., T], plane: Plane, K: int, *more: Hashable) -> T:
    """`function(plane, K, *more)`, which makes many runs. Raises `jobs.Pending` while a worker is at it."""
    if not len(plane.points):
        raise InputError(EMPTY)
    return jobs.result(function, plane, K, *more)


def one_formula(timeline: Timeline) -> list[tuple[str, str]]:
    """Where there is room for no more: that of the half-step on show, or else the objective."""
    return [each for each in HALF_STEPS if each[0] == timeline.formula] or [OBJECTIVE]


def k_slider(scene: Scene) -> Slider:
    return replace(controls.k_slider(scene), hint="", also=K_CHOSEN)


def init_choice(scene: Scene) -> Choice:
    options = [(title, {**lloyd.no_starts(scene), "init": init}) for init, title in INITS.items()]
    return Choice("Starts", options, list(INITS).index(scene.models.init), "init")


def starts_choice(scene: Scene, by_hand: Patch) -> Choice:
    """`init_choice` for a tab that draws the Scene's own run, whose starts may be the user's."""
    drawn = init_choice(scene)
    selected = 0 if starts.placed_by_hand(scene, plane_of(scene)) else drawn.selected + 1
    return replace(drawn, options=[("By hand", by_hand), *drawn.options], selected=selected)


def tab(title: str, draw: Callable[[FrameBuilder], None], question: str, **options: Any) -> Tab:
    """One that only clusters the points, and opens on the blobs."""
    return Tab(
        title, draw, BLOBS, data=without_labels, all_classes=lambda _: True, question=question, **options
    )
