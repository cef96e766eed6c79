"""The centers after each move, as numbers to hand in."""

import numpy as np

from core import Clustering
from explorer.datasets.plane import Plane
from explorer.frame import Button, Table
from explorer.views.parts import controls, symbols
from explorer.views.parts.words import counted
from explorer.views.tab import FrameBuilder

MAX_MOVES, MAX_CENTERS = 20, 15
DECIMALS = 4  # on an axis along which the points spread by about 1
OPEN = Button("Table", {"show_centers_table": True}, hint="List the centers after each move", name="table")
CLOSE = Button("Chart", {"show_centers_table": False}, hint="Back to the objective", name="table")


def offer(frame: FrameBuilder, run: Clustering) -> None:
    """On request, it takes the place of the Frame's other tables."""
    if frame.scene.centers.show_centers_table:
        frame.actions, frame.tables = [CLOSE, controls.copy_button("centers")], [table(frame.plane, run)]
    else:
        frame.actions = [OPEN]


def table(plane: Plane, run: Clustering) -> Table:
    """In the user's units. Of a long run, the first moves and the last."""
    trails = plane.to_user(run.steps.trails[:, :MAX_CENTERS])
    last, K = len(trails) - 1, trails.shape[1]
    spreads = plane.to_user(plane.points).std(axis=0)
    decimals = [max(0, DECIMALS - round(np.log10(spread or 1))) for spread in spreads] * K
    moves = sorted({*range(min(last, MAX_MOVES) + 1), last})
    rows = [[str(move), *map("{:z.{}f}".format, trails[move].flat, decimals)] for move in moves]
    head = ["move", *(f"{symbols.indexed('μ', k)} {axis}" for k in range(K) for axis in "xy")]
    foot = [f"After {counted(last, 'move')}, the centers stay where they are."] if run.converged else []
    if len(run.centers) > K:
        foot.append(f"These are the first {K} centers.")
    return Table("centers", head, rows, foot=" ".join(foot))
