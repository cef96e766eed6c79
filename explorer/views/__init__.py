"""Scene → Frame. Each view is a set of tabs, and each tab draws one idea."""

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import get_args

from core import InputError
from explorer.compute import jobs
from explorer.datasets import leaving_file
from explorer.datasets.class_names import with_pair
from explorer.files.links import MAX_QUERY, to_link
from explorer.frame import Choice, Control, Frame, Note
from explorer.scene import NEW_DATA, Scene, ViewName
from explorer.views import sharing, slider_errors
from explorer.views.parts import layers, pairs, zoom
from explorer.views.parts.data import data_controls
from explorer.views.parts.pickers import curve_pickers
from explorer.views.tab import Tab, View

# A view is a folder here, named in `ViewName`.
VIEWS: dict[ViewName, View] = {name: import_module(f"{__name__}.{name}").VIEW for name in get_args(ViewName)}


def tab_name(scene: Scene) -> str:
    view = VIEWS[scene.view]
    return scene.tab if scene.tab in view else next(iter(view))


def tab_of(scene: Scene) -> Tab:
    return VIEWS[scene.view][tab_name(scene)]


def frame_title(scene: Scene) -> str:
    view, tab = VIEWS[scene.view], tab_of(scene)
    return f"{view.title}: {tab.title}" if len(view) > 1 else tab.title


def shown(scene: Scene) -> Scene:
    """The scene as its tab draws it: on the tab's example, until the user has chosen data."""
    tab = tab_of(scene)
    if scene.viewport.zoom and not VIEWS[scene.view].zooms:
        scene = scene.replaced(zoom=None)
    if scene.data.name is None and scene.sample.points is None:
        example = tab.welcome if scene.centers.welcome and tab.welcome else tab.example
        unset = {name: value for name, value in (example or {}).items() if scene[name] is None}
        scene = scene.replaced(**unset)
    scene = with_pair(scene, all_classes=tab.example is None or tab.all_classes(scene))
    return zoom.filled(scene) if tab.fills else scene


def frame(scene: Scene, *, draft: bool = False) -> Frame:
    """A draft, drawn in the middle of a gesture, goes without its link, chart, data and layers."""
    tab, on_show = tab_of(scene), shown(scene)
    drawn = slider_errors.with_traces(tab.draw(on_show), tab, on_show)
    drawn = _with_navigation(pairs.with_menu(drawn, on_show), scene)
    if draft:
        return drawn
    return _with_chart(
        replace(drawn, link=link_of(scene)[0], data=data_of(scene), layers=layers_of(scene)), scene
    )


def link_of(scene: Scene, room: int = MAX_QUERY) -> tuple[str, bool]:
    """As `to_link`, with only what the picture needs."""
    return to_link(sharing.needed(scene, tab_name(scene)), room)


def _with_navigation(drawn: Frame, scene: Scene) -> Frame:
    """With its title, the view's other tabs, the ways back to the example, and a note on hidden points."""
    view, tab = VIEWS[scene.view], tab_of(scene)
    has_data = any(scene[name] is not None for name in ("data", "points", "N", "noise"))
    leaving = leaving_file(scene)
    return replace(
        drawn,
        title=frame_title(scene),
        tabs=_tabs(scene.view, tab_name(scene)) if len(view) > 1 else None,
        example={**NEW_DATA, "N": None, **leaving} if tab.example is not None and has_data else drawn.example,
        clear={**drawn.clear, **leaving} if drawn.clear and "data" in drawn.clear else drawn.clear,
        question=drawn.question or tab.question,
        notes=[*drawn.notes, *layers.out_of_sight(drawn.panels), *zoom.stretched(drawn.panels)],
        fit=zoom.fit(drawn.panels) if view.zooms else None,
        onward=drawn.onward if tab.example is None else {"compare": "compare"},
        download=bool(tab.download and drawn.tables),
    )


def _tabs(view: ViewName, chosen: str) -> Choice:
    tabs = VIEWS[view]
    options = [(each.title, {"tab": name, "step": None}) for name, each in tabs.items()]
    rare = [n for n, each in enumerate(tabs.values()) if each.rare]
    return Choice("Ideas", options, list(tabs).index(chosen), "tab", rare=rare)


def data_of(scene: Scene) -> Sequence[Control | Note]:
    tab = tab_of(scene)
    pickers = curve_pickers(scene) if sharing.list_of(scene.view, tab_name(scene)) == "curve" else []
    if tab.example is None and tab.data is data_controls:
        return pickers or [Note("This picture has points of its own.")]
    return [*pickers, *tab.data(shown(scene))]


def layers_of(scene: Scene) -> Sequence[Control]:
    controls = tab_of(scene).layers
    return controls(shown(scene)) if controls else ()


def _with_chart(drawn: Frame, scene: Scene) -> Frame:
    draw = tab_of(scene).chart
    try:
        chart = draw(shown(scene)) if draw else None
    except jobs.Pending:
        return replace(drawn, pending=True)
    except InputError:  # The Frame's notes say why.
        return drawn
    return replace(drawn, chart=chart, pending=drawn.pending or bool(chart and chart.pending))
