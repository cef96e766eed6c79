"""The names by which a step keeps some of its picture's parts. The browser does the keeping."""

import re
from collections.abc import Iterator

from explorer import views
from explorer.frame import Control, Entry, Frame, Layer, Slider
from explorer.lessons.lesson import Step, label

RUN = "start"  # an experiment has this button only while it takes long enough to need one
MOVE = "move"  # a caption has this button only while it has a move to offer
ALL = "all"  # among the readouts: every one, with the sliders' curves
# What the editor calls the parts that have no legend, where their own names would not do.
WORDS = {
    "svm-boundary": "the SVM's boundary",
    "svm-margins": "the SVM's margins",
    "svr-curve": "the SVM's curve",
    "network-boundary": "the network's boundary",
    "regions": "tinted regions",
    "signal": "tint by h(x)",
    "reach": "a bump's reach",
    "zero": "the line at 0",
    "cells-cluster": "tinted cells",
    "empty": "empty centers",
    "x-name": "axis names",
    "y-name": "axis names",
    "x-ticks": "axis numbers",
    "y-ticks": "axis numbers",
    "shade": "the map's colours",
    "key": "the map's key",
    "perfect": "no training error",
    "failed": "failed fits",
    "current": "the present settings",
    "best": "the best settings",
    "own-street": "your line's street",
    "own-margin": "your line's margin",
    "scores": "table of errors",
    "standings": "kinds of point",
    "notes": "remarks",
    "timeline": "Play and its steps",
    "clear": "Clear",
    "move": "the caption's button",
    "confusion-network": "the network's confusion matrix",
    "confusion-svm": "the SVM's confusion matrix",
}


def unknown_controls(step: Step, number: int, build: int = 0) -> str:
    """One line for the lesson's author, if the step names a part that its pictures do not have."""
    written = step.written
    named = {
        "controls": written.controls,
        "layers": [*(written.layers or ()), *(name for side in written.side_by_side for name in side.layers)],
        "readouts": written.readouts,
        "formulas": [each.title for each in written.formulas or () if not each.tex],
    }
    if not any(named.values()):
        return ""
    frames = [views.frame(scene, draft=True) for scene in (step.scene, step.reveal, step.solution) if scene]
    if any(frame.pending for frame in frames):  # The other parts may be yet to come.
        named = {"controls": written.controls}
    others = {"controls": [*aliases(frames).values(), RUN, MOVE], "readouts": [ALL]}
    for field, known in parts(frames).items():
        accepted = {*known, *others.get(field, ())}
        if unknown := [name for name in named.get(field) or () if name not in accepted]:
            has = ", ".join(known)
            return f"{label(number, build)}, {field}: there is no “{unknown[0]}”. This picture has: {has}."
    return ""


def parts(frames: list[Frame]) -> dict[str, dict[str, str]]:
    """Under each of a step's fields, what it can name, and what to call that in the editor."""
    layers = [layer for frame in frames for panel in frame.panels for layer in panel.layers]
    tables = [table.name for frame in frames for table in frame.tables]
    return {
        "controls": _numbered(dict(pair for frame in frames for pair in _control_names(frame))),
        "layers": _layer_labels(layers),
        "readouts": {name: _in_words(name) for name in [*tables, "chart", "notes", "error-curves"]},
        "formulas": {title: title for frame in frames for title, *_ in frame.formulas},
    }


def aliases(frames: list[Frame]) -> dict[str, str]:
    """The other name by which a step can keep a slider, for each slider's field."""
    controls = [each for frame in frames for each in _controls(frame)]
    return {each.field: each.name for each in controls if isinstance(each, Slider | Entry)}


def _numbered(labels: dict[str, str]) -> dict[str, str]:
    """Controls of one label, such as two pictures' γ, are told apart by their order."""
    alike = {label: [name for name in labels if labels[name] == label] for label in labels.values()}
    return {
        name: f"{label} ({alike[label].index(name) + 1})" if len(alike[label]) > 1 else label
        for name, label in labels.items()
    }


def _layer_labels(layers: list[Layer]) -> dict[str, str]:
    """As the legend has them. A layer that shows only while something is pointed at has no label.

    A series of layers shares one label, and so does a layer with its key, its axis and its words.
    """

    def family(layer: Layer) -> str:
        return re.sub(r"^key-|-(labels?|axis|plus|minus)$|(-\d+)+$", "", layer.name)

    legends = {family(each): legend for each in layers if (legend := getattr(each, "legend", ""))}
    labels = {each.name: legends.get(family(each)) or _in_words(family(each)) for each in layers}
    shown = {each.name for each in layers if getattr(each, "opacity", 1)}
    return {name: label if name in shown else "" for name, label in labels.items()}


def _in_words(name: str) -> str:
    return WORDS.get(name, name.replace("-", " "))


def _controls(frame: Frame) -> list[Control | Entry]:
    under_panels = [each for panel in frame.panels for each in panel.controls]
    return [*frame.controls, *frame.more, *frame.actions, *under_panels]


def _control_names(frame: Frame) -> Iterator[tuple[str, str]]:
    for each in _controls(frame):
        yield each.field if isinstance(each, Slider | Entry) else each.name, each.label
    yield from ((tool.name, f"{tool.label} tool") for tool in frame.tools)
    yield from ((name, WORDS[name]) for name in ("timeline", "clear", "move") if getattr(frame, name))
