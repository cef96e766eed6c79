"""One idea of a view."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.frame import Frame
from explorer.scene import Patch, Scene


@dataclass(frozen=True)
class Tab:
    title: str
    draw: Callable[[Scene], Frame]
    # The recipe (data, N, noise) that shows the idea at once. None where the tab keeps points of its own.
    example: Patch | None = None
