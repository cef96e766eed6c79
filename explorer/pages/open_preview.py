"""The scatter of the points that a choice would put on the board."""

import numpy as np

from explorer.datasets.looks import UNLABELLED, looks_of
from explorer.datasets.table import draw
from explorer.datasets.table_points import Taken
from explorer.files.units import is_stray
from explorer.frame import Chart
from explorer.scene.fields import CLASS_CODES
from explorer.views.parts import charts

MOST_MARKS = 1_500  # more are slow to draw, and show no more
LONGEST_NAME = 24  # characters, in the key
SYMBOLS = {"triangle": "triangle-up", "wedge": "triangle-down", "plus": "cross"}  # Plotly's other names


def scatter(taken: Taken) -> Chart:
    """The points to train on. The key counts each class."""
    shown = draw(taken.labels, MOST_MARKS, 0) & ~is_stray(taken.points)
    size = float(np.clip(130 / np.sqrt(shown.sum()), 5, 9))
    traces = []
    names = taken.classes or ()
    classes = list(zip(CLASS_CODES, names, looks_of(names), strict=False))
    for label, name, (shape, color) in classes or [(0, "", UNLABELLED)]:
        members = taken.labels == label
        short = name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME]}…"
        entry = name and f"{charts.plain(short)} ({members.sum():,})"
        x, y = taken.points[members & shown].T
        marks = charts.marks(x, y, color, entry, symbol=SYMBOLS.get(shape, shape), size=size, opacity=0.85)
        traces.append(marks | {"hoverinfo": "x+y"})
    x_axis, y_axis = ({"title": {"text": charts.plain(name)}, "zeroline": False} for name in taken.axes)
    key = {"orientation": "h", "y": 1, "yanchor": "bottom", "itemsizing": "constant"}
    fixed = {"itemclick": False, "itemdoubleclick": False}
    return charts.flat("preview", traces, xaxis=x_axis, yaxis=y_axis, legend=key | fixed)
