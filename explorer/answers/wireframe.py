"""A 3-D chart as a flat panel of wires, which is light enough for a card."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from explorer.fitting.contours import joined
from explorer.frame import Layer, Lines, Marks, Panel

WIRES = 24  # in each direction of a sheet
REACH = 0.66  # from the middle of the picture to its edge; the chart's box is 1 across


def wireframe(name: str, solid: Mapping[str, Any]) -> Panel:
    return Panel(name, (-REACH, REACH, -REACH, REACH), list(_layers(solid)))


def _layers(solid: Mapping[str, Any]) -> Iterator[Layer]:
    low, high = np.transpose([axis["range"] for axis in solid["axes"]])
    cos, sin = np.cos(solid["turn"]), np.sin(solid["turn"])
    screen = np.array([[cos[0], -sin[0] * sin[1]], [sin[0], cos[0] * sin[1]], [0, 0.75 * cos[1]]])
    for part in solid["parts"]:
        xy = ((part["xyz"] - low) / (high - low) - 0.5) @ screen
        if part["kind"] == "marks":
            yield Marks("marks", xy, (part["shape"],), (part["color"],), size=part["size"])
        elif part["kind"] == "line":
            yield Lines("line", xy, part["color"], 3)
        else:
            for side, color in zip((-1, 1), part["colors"][::2], strict=True):
                half = np.where(side * part["xyz"][..., 2:] >= 0, xy, np.nan)
                wires = (
                    wire for grid in (half, half.swapaxes(0, 1)) for wire in grid[:: 1 + len(grid) // WIRES]
                )
                yield Lines(color, joined(wires), color, 1.2)
