"""A view, one idea of it, and the Frame that such a tab fills in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Protocol

from explorer.datasets.plane import Plane, plane_of
from explorer.files.results import Clusters, Fitted, Points
from explorer.frame import Button, Chart, Control, Entry, Frame, Layer, Note, Panel, Table, Timeline, Tool
from explorer.scene import Patch, Scene
from explorer.scene.fields import KernelName
from explorer.views.parts import controls, layers
from explorer.views.parts.data import data_controls
from explorer.views.parts.remarks import Remarks


class Result(Protocol):
    @property
    def model(self) -> Fitted: ...


class FrameBuilder(Remarks):
    """A Frame in the making. A tab sets the fields that are particular to it, and `build` adds the usual."""

    layout: Literal["side", "wide"]
    tools: Sequence[Tool]
    clear: Patch
    own: Mapping[str, Patch]
    rare: Sequence[str]
    timeline: Timeline | None
    question: str
    caption: str
    instruction: str
    move: Button | None
    caption_due: bool
    formulas: Sequence[tuple[str, str]]
    example: Patch
    onward: Mapping[str, str]

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.panels: list[Panel] = []
        self.actions: list[Button] = []
        self.controls: list[Control | Entry] = []
        self.more: list[Control | Entry] = []
        self.tables: list[Table] = []
        self._separate: list[Remarks] = []

    @cached_property
    def plane(self) -> Plane:
        return plane_of(self.scene)

    def add_plane(self, drawn: Sequence[Layer], name: str = "plane", **options: Any) -> None:
        """`options` are the Panel's other fields. Given the Frame's `notes`, it shows them in its place."""
        self.panels.append(layers.panel(name, self.plane, drawn, **options))

    def separate_remarks(self) -> Remarks:
        """For notes that belong to one panel. The Frame is pending while these are."""
        self._separate.append(remarks := Remarks())
        return remarks

    def build(self) -> Frame:
        """Several panels make a wide layout, and an editable plane brings the tools for its points."""
        given = {name: value for name, value in vars(self).items() if name in Frame.__dataclass_fields__}
        given.setdefault("layout", "wide" if len(self.panels) > 1 else "side")
        if any(panel.whole and panel.editable for panel in self.panels):
            given.setdefault("clear", controls.CLEAR)
            if "tools" not in given:
                given["tools"] = controls.point_tools(self.plane)
            if "own" not in given:
                given["own"] = controls.own_points(self.plane)
        given["panels"] = [
            replace(panel, controls=controls.without_hints(panel.controls)) if panel.controls else panel
            for panel in self.panels
        ]
        given["notes"] = [note for note in self.notes if all(note not in each.notes for each in self.panels)]
        given["pending"] = any(each.pending for each in (self, *self._separate))
        return Frame(**given)


@dataclass(frozen=True)
class Tab:
    """Each function has the Scene as this tab shows it. Any but `fill` may raise `jobs.Pending`, or an
    InputError, which `fill` has explained."""

    title: str
    fill: Callable[[FrameBuilder], None]
    # The recipe (data, N, noise) that shows the idea at once. None where the tab keeps points of its own.
    example: Patch | None = None
    chart: Callable[[Scene], Chart | None] | None = None
    data: Callable[[Scene], Sequence[Control | Note]] = data_controls
    layers: Callable[[Scene], Sequence[Control]] | None = None
    numerics: Callable[[Scene], Sequence[Note | Table | Chart]] | None = None  # under the picture
    download: Callable[[Scene], str] | None = None  # its results as CSV

    welcome: Patch | None = None  # the example of a visitor who comes by the navigation, not by a link
    question: str = ""  # the one that it answers, as its heading, unless its Frame asks another
    rare: bool = False  # it waits under "All controls"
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

    def draw(self, scene: Scene) -> Frame:
        self.fill(frame := FrameBuilder(scene))
        return frame.build()


class View(dict[str, Tab]):
    """A page of the app. It maps each tab's name in links to the tab, and the first one opens."""

    def __init__(self, name: str, title: str, tabs: Mapping[str, Tab], *, zooms: bool = True) -> None:
        super().__init__(tabs)
        self.name, self.title = name, title  # The name is its path, and the Scene's `view`.
        self.zooms = zooms  # False where the window is part of the key to long work
