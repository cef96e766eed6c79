"""A clustering on the plane."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core import Clustering
from core.checks import Floats, Ints
from core.voronoi import voronoi_cells
from explorer.datasets.plane import Plane
from explorer.fitting.contours import joined
from explorer.frame import Chart, Layer, Lines, Marks, Table
from explorer.frame.palette import CLUSTERS
from explorer.views.parts import charts, counts, layers, lloyd, symbols

MAX_MARKED = 60  # with more half-steps than this, full-size marks would run together
MAX_COLUMNS = 12  # clusters in a table


def unlabelled(plane: Plane) -> Plane:
    """The points as Lloyd's algorithm sees them. For drawing only: it still has the labelled plane's key."""
    return replace(plane, labels=np.zeros_like(plane.labels))


def inputs(plane: Plane) -> Marks:
    """Before there are clusters. More classes than two stay visible, to be held against them."""
    return layers.points(plane if plane.many else unlabelled(plane))


def against_classes(plane: Plane, run: Clustering, at: int) -> tuple[list[Table], list[Layer]]:
    """With more than two classes, how many points of each the clusters hold."""
    if not plane.many or at < 1:
        return [], []
    step = run.steps[at]
    heads = {k: symbols.indexed("μ", k) for k in range(min(len(step.centers), MAX_COLUMNS))}
    table, lit = counts.by_class("clusters", "Cluster", plane, plane.points, plane.labels, step.labels, heads)
    foot = f"The first {MAX_COLUMNS} clusters." if len(heads) < len(step.centers) else ""
    return [replace(table, foot=foot)], lit


def cells(plane: Plane, centers: Floats, fill: float = 0.1) -> list[Layer]:
    """Each center's Voronoi cell, in its cluster's tint."""
    outlines = [np.vstack([cell, cell[:1]]) for cell in voronoi_cells(centers, plane.box)]
    tints = [
        Lines(f"cells-{color}", joined(outlines[n :: len(CLUSTERS)]), color, 0, fill=fill)
        for n, color in enumerate(CLUSTERS[: len(outlines)] if fill else ())
    ]
    return [*tints, Lines("cells", joined(outlines), "muted", 1.2, legend="Voronoi cell")]


def at_step(plane: Plane, run: Clustering, at: int, partition: Ints | None = None) -> list[Layer]:
    """The cells are those of the last assignment, so they stay behind while the centers move.

    A run that starts from a `partition` shows it first.
    """
    under = cells(plane, run.steps.trails[(at - 1) // 2]) if at else []
    clusters = lloyd.cluster_layers(unlabelled(plane), run, at)
    if plane.many:
        kept = [layer for layer in clusters if layer.name != "fading"]
        clusters = [inputs(plane) if layer.name == "points" else layer for layer in kept]
    elif partition is not None and at == 0:
        dealt = lloyd.tinted(unlabelled(plane), partition)
        clusters = [dealt if layer.name == "points" else layer for layer in clusters]
    return [*under, *clusters]


def settled(plane: Plane, run: Clustering | None) -> list[Layer]:
    """Where a run ended, without the way there, and with nothing to drag. Without a run, the points."""
    drawn = at_step(plane, run, len(run.steps) - 1) if run else [inputs(plane)]
    return not_draggable([layer for layer in drawn if layer.name != "trails"])


def not_draggable(drawn: Sequence[Layer]) -> list[Layer]:
    return [replace(layer, handle="") if isinstance(layer, Marks) else layer for layer in drawn]


def descent(run: Clustering, at: int) -> Chart:
    """The objective up to step `at`, on axes that hold the whole run."""
    objectives, steps = run.steps.objectives, np.arange(max(at + 1, 0))
    size = 10 if len(objectives) <= MAX_MARKED else 4
    assigns, moves = steps[1::2], steps[2::2]
    return charts.flat(
        "descent",
        [
            charts.line(steps, objectives[steps], "muted"),
            charts.marks(assigns, objectives[assigns], "ink", "assign", symbol="square", size=size),
            charts.marks(moves, objectives[moves], "network", "move", symbol="circle", size=size),
        ],
        xaxis=charts.axis("half-step", -0.5, len(objectives) - 0.5),
        yaxis=charts.axis("objective", 0, 1.1 * objectives[0] or 1),
        legend={"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "top"},
        showlegend=True,
    )
