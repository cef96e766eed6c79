"""Scene → Frame. Each view is a set of tabs, and each tab draws one idea."""

from dataclasses import replace

from explorer.compute import jobs
from explorer.datasets import leaving_file
from explorer.files.links import TOO_LONG, to_link
from explorer.frame import Choice, Frame, Note
from explorer.scene import NEW_DATA, Scene, ViewName
from explorer.views import centers, compare, experiments, interpolation, kernels, margins, network
from explorer.views.tab import Tab

VIEWS: dict[ViewName, dict[str, Tab]] = {
    "compare": compare.TABS,
    "interpolation": interpolation.TABS,
    "centers": centers.TABS,
    "network": network.TABS,
    "margins": margins.TABS,
    "kernels": kernels.TABS,
    "experiments": experiments.TABS,
}


def tab_name(scene: Scene) -> str:
    tabs = VIEWS[scene.view]
    return scene.tab if scene.tab in tabs else next(iter(tabs))


def tab_of(scene: Scene) -> Tab:
    return VIEWS[scene.view][tab_name(scene)]


def shown(scene: Scene) -> Scene:
    """The scene as its tab draws it: on the tab's example, until the user has chosen data."""
    if scene.data is not None or scene.points is not None:
        return scene
    example = tab_of(scene).example or {}
    return scene.model_copy(update={name: v for name, v in example.items() if getattr(scene, name) is None})


def frame(scene: Scene, *, draft: bool = False) -> Frame:
    """A draft, drawn in the middle of a gesture, goes without its link."""
    tabs, tab = VIEWS[scene.view], tab_of(scene)
    with jobs.in_passing(draft):
        drawn = tab.draw(shown(scene))
    if len(tabs) > 1:
        options = [(each.title, {"tab": name, "step": None}) for name, each in tabs.items()]
        drawn = replace(drawn, tabs=Choice("Ideas", options, list(tabs).index(tab_name(scene))))
    if tab.example is not None and (scene.data is not None or scene.points is not None):
        drawn = replace(drawn, example={**NEW_DATA, "N": None, **leaving_file(scene)})
    if drawn.clear and "data" in drawn.clear:
        drawn = replace(drawn, clear={**drawn.clear, **leaving_file(scene)})
    if draft:
        return drawn
    link, whole = to_link(scene)
    return replace(drawn, link=link, notes=drawn.notes if whole else [*drawn.notes, Note(TOO_LONG)])
