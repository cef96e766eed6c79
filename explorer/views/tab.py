"""A view, and one idea of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from explorer.files.results import Clusters, Fitted, Points
from explorer.frame import Chart, Control, Frame, Note, Table
from explorer.scene import Patch, Scene
from explorer.scene.fields import KernelName
from explorer.views.parts.data import data_controls


class Result(Protocol):
    @property
    def model(self) -> Fitted: ...


@dataclass(frozen=True)
class Tab:
    """Each function takes the Scene as this tab shows it. Any but `draw` may raise `jobs.Pending`, or an
    InputError, which `draw` has explained."""

    title: str
    draw: Callable[[Scene], Frame]
    # The recipe (data, N, noise) that shows the idea at once. None where the tab keeps points of its own.
    example: Patch | None = None
    chart: Callable[[Scene], Chart | None] | None = None
    data: Callable[[Scene], Sequence[Control | Note]] = data_controls
    layers: Callable[[Scene], Sequence[Control]] | None = None
    numerics: Callable[[Scene], Sequence[Note | Table | Chart]] | None = None  # under the picture
    download: Callable[[Scene], str] | None = None  # its results as CSV

    welcome: Patch | None = None  # the example of a visitor who comes by the navigation, not by a link
    question: str = ""  # the one that it answers, as its heading, unless its Frame asks another
    rare: bool = False  # it is left out of the strip of tabs, under "More"
    fills: bool = False  # no distance is read off it, so a flat shape may be stretched to fill the panel
    all_classes: Callable[[Scene], bool] = lambda _: False  # If not, its Plane holds just two of them.

    error_curves: bool = False  # its sliders of γ, K and C show the errors of its `models`
    kernel: KernelName = "gaussian"  # of its SVM, until the user chooses one
    network_options: Sequence[str] = ()  # the fields that its network heeds, besides γ, K and Lloyd's starts

    # What is exported, by name. A lesson's task can measure "network" and "svm".
    models: Mapping[str, Callable[[Scene], Result]] = field(default_factory=dict)
    clusters: Callable[[Scene], Clusters | None] | None = None
    hides_test: bool = False  # the held-out rows are left out of that, since no setting may be chosen on them
    points: Callable[[Scene], Points] | None = None  # if they are not the Scene's Plane
    # What else a task can measure, or measures in place of a model of the same name. None withholds that.
    measured: Mapping[str, Callable[[Scene], object] | None] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class View(Mapping[str, Tab]):
    """A page of the app. It maps each tab's name in links to the tab, and the first one opens."""

    name: str  # its path, and the Scene's `view`
    title: str
    tabs: Mapping[str, Tab]
    zooms: bool = True  # False where the window is part of the key to long work

    def __getitem__(self, name: str) -> Tab:
        return self.tabs[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.tabs)

    def __len__(self) -> int:
        return len(self.tabs)
