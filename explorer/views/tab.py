"""A view, and one idea of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from explorer.frame import Chart, Control, Frame, Note, Table
from explorer.scene import Patch, Scene


@dataclass(frozen=True)
class Tab:
    """Each function takes the Scene as this tab shows it."""

    title: str
    draw: Callable[[Scene], Frame]
    # The recipe (data, N, noise) that shows the idea at once. None where the tab keeps points of its own.
    example: Patch | None = None
    # May raise InputError, since `draw` says why, or `jobs.Pending`.
    chart: Callable[[Scene], Chart | None] | None = None
    layers: Callable[[Scene], Sequence[Control]] | None = None
    numerics: Callable[[Scene], Sequence[Note | Table | Chart | Control]] | None = None  # under the picture
    download: Callable[[Scene], str] | None = None  # its results as CSV


@dataclass(frozen=True, eq=False)
class View(Mapping[str, Tab]):
    """A page of the app. It maps each tab's name in links to the tab, and the first one opens."""

    name: str  # its path, and the Scene's `view`
    title: str
    tabs: Mapping[str, Tab]

    def __getitem__(self, name: str) -> Tab:
        return self.tabs[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.tabs)

    def __len__(self) -> int:
        return len(self.tabs)
