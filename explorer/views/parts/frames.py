"""A Frame whose points can be edited."""

from collections.abc import Sequence
from typing import Any

from explorer.datasets.plane import Plane
from explorer.frame import Frame, Panel
from explorer.views.parts import controls
from explorer.views.parts.remarks import Remarks


def editable(plane: Plane, panels: Sequence[Panel], remarks: Remarks | None = None, **options: Any) -> Frame:
    """`options` are the Frame's other fields, and may replace the usual ones."""
    usual: dict[str, Any] = {
        "tools": controls.point_tools(plane),
        "clear": controls.CLEAR,
        "own": controls.own_points(plane),
    }
    if remarks:
        usual |= {"notes": remarks.notes, "pending": remarks.pending}
    return Frame(panels, **usual | options)
