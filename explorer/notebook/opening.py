"""The arguments of `explore` as a Scene."""

import warnings
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from core import InputError
from explorer import views
from explorer.files.links import from_link
from explorer.files.table_patches import curve_patch
from explorer.files.tables.grid import listed, quoted
from explorer.files.units import LOPSIDED, is_lopsided
from explorer.notebook.arrays import Given, given_data
from explorer.notebook.points import curve_rows, plane_patch
from explorer.scene import DEFAULT, Patch, Scene
from explorer.scene.fields import MAX_CURVE, MAX_REGRESSION
from explorer.scene.flat import spelled_out

CURVES = ("compare", "curves")


def opening(X: Any, y: Any, view: str, link: str | None, settings: Patch) -> tuple[Scene, Given | None]:
    """The link comes first, then the points, and then the settings."""
    settings = dict(settings)
    scene = DEFAULT.edited({"view": view})
    if link is not None:
        scene = _linked(link, view)
    given = None if X is None else given_data(X, y)
    if given:
        columns = settings.pop("columns", {})
        patch = _data_patch(_with(scene, settings), given, columns)
        if "standardise" in settings and patch.get("columns"):  # Components take it for their columns.
            settings["standardise"] = patch["standardise"]
        scene = scene.edited(patch)
    elif y is not None:
        raise InputError("y needs X, the points that it labels.")
    scene = _with(scene, settings)
    if scene.tab and scene.tab not in (view_tabs := list(views.VIEWS[scene.view])):
        raise InputError(f"The view {scene.view} has no tab {quoted(scene.tab)}. It has {listed(view_tabs)}.")
    if given and scene.sample.points and "standardise" not in settings and is_lopsided(scene):
        warnings.warn(f"{LOPSIDED} Consider standardise=True.", stacklevel=3)
    return scene, given


def _with(scene: Scene, settings: Patch) -> Scene:
    """As in a link, Interpolation's γ is the one that it shows first. Curves has its own γ, K and C."""
    if (scene.view, settings.get("tab", scene.tab)) == CURVES:
        settings = {
            f"{name}_curve" if name in ("gamma", "K", "C") else name: value
            for name, value in settings.items()
        }
    return scene.edited(spelled_out(settings, scene.view))


def _linked(link: Any, view: str) -> Scene:
    """A whole address, or only its query. A `view` other than Compare overrides the address's."""
    if not isinstance(link, str):
        raise InputError("A link must be text.")
    try:
        address = urlsplit(link.strip() if "?" in link or "/" in link else f"?{link.strip()}")
    except ValueError:
        raise InputError(f"{quoted(link)} is not a link.") from None
    parameters: Mapping[str, str] = dict(parse_qsl(address.query, keep_blank_values=True))
    page = address.path.removesuffix("index.html").rstrip("/").rpartition("/")[2].lower()
    if page == "lessons" or "lesson" in parameters:
        raise InputError("This link opens a lesson, which needs the app. Copy a link to a picture instead.")
    scene, notice = from_link(parameters, page if page in views.VIEWS and view == DEFAULT.view else view)
    if notice:
        raise InputError(notice)
    return scene


def _data_patch(scene: Scene, given: Given, columns: Any) -> Patch:
    """The patch also leads to a tab that shows these points."""
    tabs = views.VIEWS[scene.view]
    if (scene.view, scene.tab) == CURVES:
        return {**curve_patch(curve_rows(given, MAX_REGRESSION)), "view": scene.view, "tab": scene.tab}
    if given.X.shape[1] == 1 and scene.view == "interpolation":
        patch = dict(curve_patch(curve_rows(given, MAX_CURVE)))
        showing = [name for name, tab in tabs.items() if tab.points]
    else:
        patch = dict(plane_patch(scene, given, columns))
        if scene.view == DEFAULT.view:
            return patch
        showing = [name for name, tab in tabs.items() if tab.example is not None]
        patch |= {"view": scene.view, "tab": showing[0]}
    if scene.tab in tabs and scene.tab not in showing:
        raise InputError(f"The tab {quoted(scene.tab)} would not show these points. Try {listed(showing)}.")
    return patch | {"tab": scene.tab or patch["tab"]}
