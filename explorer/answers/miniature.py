"""A Frame's most telling panel, without its words, and with no more detail than a card can show."""

from dataclasses import replace

import numpy as np

from explorer.answers.wireframe import wireframe
from explorer.frame import Box, Field, Frame, Layer, Lines, Panel, Text

DETAIL = 64  # cells across a card


def miniature(frame: Frame) -> Panel:
    panel = _most_telling(frame)
    layers = [_coarse(each, panel.box) for each in panel.layers if not isinstance(each, Text)]
    return Panel(panel.name, panel.box, layers)


def _most_telling(frame: Frame) -> Panel:
    """Most tabs have a plane of points, so whatever else one has tells it from the others."""
    if frame.chart and "solid" in frame.chart.figure:
        return wireframe(frame.chart.name, frame.chart.figure["solid"])
    others = (each for each in frame.panels if all(layer.name != "points" for layer in each.layers))
    return next(others, frame.panels[-1])


def _coarse(layer: Layer, box: Box) -> Layer:
    if isinstance(layer, Field):
        down, across = (max(1, size // DETAIL) for size in layer.values.shape)
        return replace(layer, values=layer.values[down // 2 :: down, across // 2 :: across])
    if isinstance(layer, Lines) and len(layer.xy) > DETAIL:
        left, right, bottom, top = box
        cells = np.floor(layer.xy * DETAIL / (right - left, top - bottom))
        kept = np.ones(len(cells), bool)  # A row of NaN equals no other, and the row before it ends a line.
        kept[1:-1] = (cells[1:-1] != cells[:-2]).any(axis=1) | np.isnan(cells[2:, 0])
        kept[1:] &= ~(np.isnan(cells[1:, 0]) & np.isnan(cells[:-1, 0]))
        return replace(layer, xy=layer.xy[kept])
    return layer
