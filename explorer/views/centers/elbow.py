"""The lowest objective found, against K."""

from dataclasses import replace

import numpy as np

from core import Clustering
from core.minima import best_for_each_K
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import starts
from explorer.frame import Frame, Layer, Lines, Marks, Panel, Picks
from explorer.scene import Scene
from explorer.scene.fields import MAX_K
from explorer.views.centers import picture, runs
from explorer.views.parts import layers, lloyd, models
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import counted, number, percent
from explorer.views.tab import Tab

LARGEST = (15, 50, MAX_K)  # the curve ends at the first of these that holds K, so its axis seldom moves


def runs_of(scene: Scene) -> tuple[Clustering, ...]:
    """The best run found for K = 1, 2, …"""
    return runs.searched(_best_runs, plane_of(scene), _largest(runs.with_its_K(scene).K))


def _largest(K: int) -> int:
    return next(largest for largest in LARGEST if largest >= K)


def _best_runs(plane: Plane, largest: int) -> tuple[Clustering, ...]:
    return tuple(best_for_each_K(plane.points, min(largest, len(starts.distinct_points(plane)))))


def draw(scene: Scene) -> Frame:
    scene, plane, remarks = runs.with_its_K(scene), plane_of(scene), Remarks()
    found = remarks.attempt(runs_of, scene)
    drawn = picture.held_still([layers.points(picture.unlabelled(plane))])
    curve = layers.diagram("objectives")
    title, caption = "The best clustering found", ""
    if found:
        K = min(scene.K, len(found))
        objectives = [run.objective for run in found]
        drawn, curve, caption = (
            picture.settled(plane, found[K - 1]),
            _curve(objectives, K),
            _caption(objectives, K),
        )
        title += f" with {counted(K, 'center')}"
        remarks.say(lloyd.shortfall(scene, found[K - 1]))
    return Frame(
        [layers.panel("plane", plane, drawn, title=title, editable=False, notes=remarks.notes), curve],
        layout="wide",
        controls=[replace(runs.k_slider(scene), high=LARGEST[0])],
        caption=caption,
        formulas=[runs.OBJECTIVE],
        pending=remarks.pending,
    )


def _curve(objectives: list[float], K: int) -> Panel:
    Ks = range(1, len(objectives) + 1)
    xy, top = np.column_stack([Ks, objectives]), objectives[0] or 1.0
    drawn: list[Layer] = [
        Lines("curve", xy, "network", 3),
        Marks("objectives", xy, colors=("network",), size=6 if len(xy) <= LARGEST[1] else 2),
        Marks("chosen", xy[[K - 1]], size=12, hollow=True),
    ]
    chosen = {field: [value] * len(Ks) for field, value in runs.K_CHOSEN.items()}
    return Panel(
        "objectives",
        (0, max(len(Ks), LARGEST[0]) + 0.5, -0.05 * top, 1.05 * top),
        drawn,
        f"Click a K. This one: objective {number(objectives[K - 1], 4)}",
        ("K", "objective"),
        square=False,
        editable=False,
        picks=Picks(xy, {**chosen, "K": list(Ks)}),
    )


def _caption(objectives: list[float], K: int) -> str:
    def gain(K: int) -> str:
        return percent(1 - objectives[K - 1] / objectives[K - 2])

    if objectives[K - 1] == 0:
        return "Every point has a center of its own, so the objective is 0 and the clusters say nothing."
    if K == 1:
        return (
            f"One center stands at the mean of all the points. A second would cut the objective by {gain(2)}."
        )
    following = f", and one more would cut {gain(K + 1)}" if len(objectives) > K else ""
    return f"Center {K} cut the objective by {gain(K)}{following}. It never rises with K, so look for a bend."


TAB = Tab(
    "How many centers?",
    draw,
    runs.BLOBS,
    clusters=lambda scene: models.settled(runs_of(scene)[: runs.with_its_K(scene).K][-1]),
)
