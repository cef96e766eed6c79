"""Points of the kinds that have broken other tools, and ways to read a Frame."""

import re

import numpy as np

from core.samples import sample
from explorer.board import wire

X, y = sample("line", 20)
PEOPLE = {"points": (X * (21, 67_500) + (39, 82_500)).tolist(), "labels": y.astype(int).tolist()}
FAR = {"points": (10 * X + 1e8).tolist(), "labels": PEOPLE["labels"]}
XOR = {"points": [(-1, -1), (1, 1), (-1, 1), (1, -1)], "labels": [1, 1, -1, -1]}
AWKWARD = {
    "none": {"data": "blank"},
    "one": {"points": [(0, 0)], "labels": [1]},
    "one class": {"points": [(0, 0), (1, 1)], "labels": [1, 1], "classes": ("<b>x</b>", "$y$")},
    "two": {"points": [(0, 0), (1, 0)], "labels": [1, -1]},
    "unlabelled": {"points": [(0, 0), (1, 1)]},
    "partly labelled": {"points": [(0, 1), (0, 0), (1, 1)], "labels": [0, 1, -1]},
    "repeated": {"points": [(0, 0)] * 3 + [(0.5, 0.5)] * 3, "labels": [1] * 3 + [-1] * 3},
    "clash": {"points": [(0, 0), (0, 0)], "labels": [1, -1]},
    "collinear": {"points": [(n / 5, n / 5) for n in range(5)], "labels": [1, 1, -1, -1, 1]},
    "lopsided": {"points": [(1, 99_999), (2, 99_999)], "labels": [1, -1]},
    "huge": {"points": [(1e15, -1e15), (-1e15, 1e15), (0, 1)], "labels": [1, -1, 1], "degree": 10},
    "far": FAR,
    "xor": XOR,
    "people": PEOPLE,
    "people, standardised": {**PEOPLE, "standardise": True},
}


def check_says_something(frame):
    """The Frame can be sent, holds no infinity, and has a caption or a reason for having none."""
    text = str(wire.decode(wire.encode({"frame": frame})))
    assert "not a number" not in text
    for panel in frame.panels:
        assert not any(np.isinf(getattr(layer, "xy", 0)).any() for layer in panel.layers)
    assert frame.caption or frame.notes or any(panel.notes for panel in frame.panels)


def layer(frame, name, panel=0):
    return next(each for each in frame.panels[panel].layers if each.name == name)


def places(frame, name, panel=0):
    xy = layer(frame, name, panel).xy
    return xy[~np.isnan(xy[:, 0])]


def table(frame, name):
    return {row[0]: list(row[1:]) for each in frame.tables if each.name == name for row in each.rows}


def numbers(text):
    """The numbers that a cell or a caption shows."""
    return [float(each) for each in re.findall(r"-?\d+\.?\d*", text.replace("−", "-"))]
