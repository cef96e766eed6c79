"""Two of a Scene's many classes. A tab draws them as −1 and +1, and here they get their own looks back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

import numpy as np

from core.checks import Ints
from core.classes import Scheme, problems
from explorer.datasets.classes import REST, Pair, name_of, names_of, with_pair
from explorer.datasets.plane import Plane, plane_of
from explorer.frame import Choice, Frame, Layer, Marks, Panel, Shape, Tool
from explorer.scene import Scene
from explorer.scene.fields import CLASS_CODES
from explorer.views.parts import layers

LEFT_OUT = 0.22  # the opacity of the other classes' points
SIGNS = (-1, 1)


def pairs_of(names: Sequence[str], *schemes: Scheme) -> list[Pair]:
    found = (each for scheme in schemes for each in problems(len(names), scheme))
    return [(REST if minus is None else CLASS_CODES[minus], CLASS_CODES[plus]) for minus, plus in found]


def title(names: tuple[str, ...], pair: Pair) -> str:
    return f"{name_of(names, pair[1])} against {name_of(names, pair[0])}"


def menu(scene: Scene, pairs: Sequence[Pair]) -> Choice:
    """The Scene's own pair is always among them."""
    chosen = scene.class_pair or pairs[0]
    pairs = list(dict.fromkeys([*pairs, chosen]))
    options = [(title(names_of(scene), pair), {"class_pair": pair}) for pair in pairs]
    return Choice("Classes", options, pairs.index(chosen), "class_pair", look="menu")


def with_class_styles(drawn: Frame, scene: Scene) -> Frame:
    """In the pair's own shapes and colours, over the other classes, and with a menu of pairs."""
    if not (pair := scene.class_pair):
        return drawn
    plane, whole = plane_of(scene), plane_of(with_pair(scene, all_classes=True))
    choice = menu(scene, pairs_of(whole.classes, "one-vs-one", "one-vs-rest"))
    has_menu = any(each.name == choice.name for each in drawn.controls)
    return replace(
        drawn,
        panels=[_panel(panel, pair, plane, whole) for panel in drawn.panels],
        tools=[each for tool in drawn.tools if (each := _tool(tool, pair))],
        controls=drawn.controls if has_menu else [choice, *drawn.controls],
        tables=[replace(table, colors=recoloured(table.colors, pair)) for table in drawn.tables],
    )


def recoloured(value: Any, pair: Pair) -> Any:
    """A colour, a list of them, or a chart's figure, with the colours of the pair for those of −1 and +1."""
    if isinstance(value, str):
        own = {layers.look(sign)[1]: layers.look(label)[1] for sign, label in zip(SIGNS, pair, strict=True)}
        return own.get(value, value)
    if isinstance(value, Mapping):
        inside = (key for key, each in value.items() if "color" in key or not isinstance(each, str))
        return {**value, **{key: recoloured(value[key], pair) for key in inside}}
    return [recoloured(each, pair) for each in value] if isinstance(value, list | tuple) else value


def _panel(panel: Panel, pair: Pair, plane: Plane, whole: Plane) -> Panel:
    assert plane.index is not None
    drawn = [_layer(layer, pair, plane.index) for layer in panel.layers]
    if panel.whole and pair[0] != REST:
        xy, labels = (np.delete(each, plane.index, 0) for each in (whole.points, whole.labels))
        drawn.insert(
            0, layers.labelled("other-classes", xy, labels, layers.point_size(whole), opacity=LEFT_OUT)
        )
    return replace(panel, layers=drawn)


def _layer(layer: Layer, pair: Pair, index: Ints) -> Layer:
    field = "colors" if hasattr(layer, "colors") else "color"
    changes = {field: recoloured(getattr(layer, field), pair)}
    if isinstance(layer, Marks):
        colors = layers.CLASS_COLORS if layer.shapes == layers.CLASS_SHAPES else cycle(layer.colors)
        changes["shapes"] = [_shape(look, pair) for look in zip(layer.shapes, colors, strict=False)]
        if layer.handle == "points":
            changes["index"] = index if layer.index is None else index[layer.index]
    return replace(layer, **changes)


def _shape(look: tuple[Shape, str], pair: Pair) -> Shape:
    """The rest keep the triangle of −1, since a square is a class's too."""
    own = {layers.look(sign): layers.look(label) for sign, label in zip(SIGNS, pair, strict=True)}
    return look[0] if own.get(look) == layers.look(REST) else own.get(look, look)[0]


def _tool(tool: Tool, pair: Pair) -> Tool | None:
    """A point cannot be made one of "the rest", so those tools go."""
    if tool.action == "flip":
        return None if pair[0] == REST else replace(tool, cycle=pair[::-1])
    if not tool.label_value:
        return tool
    label = pair[tool.label_value > 0]
    return None if label == REST else replace(tool, label_value=label, mark=layers.look(label))
