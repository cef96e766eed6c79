"""A table that counts points by their class and by something else. Each cell lights up its points."""

from collections.abc import Mapping

import numpy as np

from core.checks import Floats
from explorer.datasets.plane import Plane
from explorer.frame import Array, Layer, Marks, Table
from explorer.scene.fields import CLASS_CODES
from explorer.views.parts import layers


def by_class(
    name: str, corner: str, plane: Plane, xy: Floats, labels: Floats, columns: Array, heads: Mapping[int, str]
) -> tuple[Table, list[Layer]]:
    """A row for each class, and a column for each value of `columns` that `heads` names.

    The layers are unseen until their cell is pointed at.
    """
    rows, lights = [], []
    drawn: list[Layer] = []
    for title, label in zip(plane.classes, CLASS_CODES, strict=False):
        members = np.flatnonzero(labels == label)
        cells = {f"{name}-{label}-{column}": xy[members[columns[members] == column]] for column in heads}
        rows.append([title, *(str(len(each)) for each in cells.values())])
        lights.append([layer if len(each) else "" for layer, each in cells.items()])
        shape, color = plane.look(label)
        size = layers.point_size(plane) + 2.5
        drawn += [
            Marks(layer, each, (shape,), (color,), size=size, opacity=0)
            for layer, each in cells.items()
            if len(each)
        ]
    return Table(name, [corner, *heads.values()], rows, cell_lights=lights, marks=plane.looks), drawn
