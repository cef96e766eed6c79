"""Sliders and tools that work the same in every view."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from core import Clustering
from core.checks import Floats
from explorer.datasets.class_names import REST, name_of
from explorer.datasets.plane import Plane
from explorer.fitting import fits
from explorer.frame import Button, Choice, Control, Picks, Slider, Switch, Tool
from explorer.scene import NEW_DATA, Patch, Scene
from explorer.scene.fields import CLASS_CODES
from explorer.views.parts.layers import half_height_radius
from explorer.views.parts.words import number

CLEAR: Patch = {**NEW_DATA, "data": "blank"}
PROBE = Tool("probe", "Probe", "place", "probe", "Press any spot to see why it gets its answer")
SPRAY = Tool("spray", "Spray", "spray", hint="Drag to spray points of the class last chosen", labels="labels")
FLIP = Tool("flip", "Flip", "flip", hint="Click a point to change its class", labels="labels")
ERASE = Tool("erase", "Erase", "erase", hint="Click or drag over points to remove them", labels="labels")
SLIDER_MAX_K = 50  # a larger K can be typed
FEW_PER_CLUSTER = 3  # points
K_CHOSEN: Patch = {"exact": False, "starts_by_hand": False}  # Both stand in for a K.


def point_tools(plane: Plane) -> list[Tool]:
    """No point can be made one of "the rest", so a Plane with that class has no Flip."""
    labels = CLASS_CODES[: len(plane.classes)] if plane.many else (1, -1)
    cycle = plane.pair[::-1] if plane.pair else labels  # as the Scene has them
    hint = "Click to place a point of this class, or drag any point"
    add = partial(Tool, action="add", hint=hint, labels="labels")
    tools = [
        add(tool_name(label), name_of(plane.classes, label), label_value=in_scene, mark=plane.look(label))
        for label, in_scene in zip(labels, cycle, strict=True)
        if in_scene != REST
    ]
    tools.append(SPRAY)
    if REST not in cycle:
        tools.append(replace(FLIP, cycle=cycle))
    return [*tools, ERASE]


def tool_name(label: int) -> str:
    """Of the tool that places points with this label."""
    return {-1: "minus", 1: "plus"}.get(label, f"class-{label}")


def own_points(plane: Plane) -> dict[str, Patch]:
    """A Frame's `own`: the first edit replaces the recipe with explicit points."""
    return {"points": plane.explicit}


def own_points_and_starts(scene: Scene, plane: Plane, run: Clustering | None) -> dict[str, Patch]:
    """As `own_points`, and it fixes the run's starts, so that the centers do not jump during an edit.

    A start that was drawn from the points must not stay behind with none, so those are drawn afresh
    after an erasure, and during a drag where a cluster has only a few points.
    """
    own = own_points(plane)
    if run and len(run.starts) > len(scene.sample.starts):
        own["points"] = {**plane.explicit, "starts": plane.to_user(run.starts)}
    if scene.data.name == "blank":
        own["add:points"] = {**plane.explicit, "starts": scene.sample.starts}
    if scene.models.init == "points" and not scene.sample.starts_by_hand:
        own["erase:points"] = {"starts": ()}
        if len(plane.points) <= FEW_PER_CLUSTER * scene.models.K:
            own["move:points"] = {"starts": ()}
    return own


def with_data(scene: Scene) -> Patch:
    """A setting that was chosen for a tab's example takes that example along to other tabs."""
    return {name: scene[name] for name in ("data", "N", "noise") if scene[name] is not None}


def picks(xy: Floats, patches: Sequence[Patch]) -> Picks:
    """A patch for each place, all with the same fields."""
    return Picks(xy, {field: [patch[field] for patch in patches] for field in patches[0]})


def removing_clashes(scene: Scene, plane: Plane) -> list[Button]:
    """The way out where exact interpolation meets both classes at one place."""
    if not len(clashing := fits.clashes(plane)):
        return []
    whole = {**scene.select("points", "labels"), **plane.explicit}
    places = clashing if plane.index is None else plane.index[clashing]
    points, labels = (np.delete(np.array(whole[name], float), places, 0) for name in ("points", "labels"))
    patch = {**plane.explicit, "points": points, "labels": labels}
    return [Button(f"Remove {len(clashing)} clashing points", patch, name="remove_clashes")]


def gamma_slider(
    plane: Plane, value: float, low: float = 0.1, high: float = 100, field: str = "gamma", name: str = ""
) -> Slider:
    """`low` and `high` suit the lecture's square, and move by whole decades with the data's spread."""
    scale = gamma_scale(plane)
    hint = f"a bump halves in a distance of {distance(plane, half_height_radius(value))}"
    across = plane.box[1] - plane.box[0]
    return Slider(field, "γ", value, low * scale, high * scale, hint=hint, name=name, bump=across)


def distance(plane: Plane, length: float) -> str:
    """With its unit, where that is not the axes' own."""
    return f"{number(length, 2)} standard deviations" if plane.standardised else number(length, 2)


def gamma_scale(plane: Plane) -> float:
    """The power of ten that takes a γ from the lecture's square to this window."""
    return 10.0 ** round(-2 * math.log10(plane.spread))


def k_slider(scene: Scene) -> Slider:
    return Slider("K", "K", scene.models.K, 1, SLIDER_MAX_K, "whole", hint="centers", also=K_CHOSEN)


def c_controls(scene: Scene, low: float = 0.01, high: float = 1e6) -> list[Control]:
    C, infinity = scene.models.C, {"C": None, "C_soft": scene.models.C or scene.models.C_soft}
    hint, shown = "the price of slack", "" if C else "∞"
    return [
        Slider("C", "C", C or high, low, high, shown=shown, hint=hint, infinity=infinity),
        Switch("hard margin", C is None, infinity, {"C": scene.models.C_soft}, "hard_margin"),
    ]


def without_hints(found: Iterable[Control]) -> list[Control]:
    """Where there is little room, as under a panel, sliders go without theirs."""
    return [replace(each, hint="") if isinstance(each, Slider) else each for each in found]


def slider(label: str, scene: Scene, field: str, low: float, high: float, **options: Any) -> Slider:
    return Slider(field, label, scene[field], low, high, **options)


def switch(label: str, scene: Scene, field: str) -> Switch:
    return Switch(label, scene[field], {field: True}, {field: False}, field)


def choice(label: str, scene: Scene, field: str, titles: Mapping[Any, str]) -> Choice:
    """`titles` names each value that the field can take."""
    options = [(title, {field: value}) for value, title in titles.items()]
    return Choice(label, options, list(titles).index(scene[field]), field)


def copy_button(table: str) -> Button:
    return Button("Copy table", {}, hint="To paste into a spreadsheet", name="copy_table", copies=table)


def step_of(scene: Scene, last: int) -> int:
    """Where the timeline stands."""
    return last if scene.sample.step is None else min(scene.sample.step, last)


def probe_of(scene: Scene, plane: Plane, first: tuple[float, float]) -> Floats:
    """Where the probe stands. Until it is placed, that is `first`, in shares of the window."""
    if scene.viewport.probe:
        return plane.from_user(scene.viewport.probe)
    low, high = np.reshape(plane.whole, (2, 2)).T
    return (low + (high - low) * first)[None]
