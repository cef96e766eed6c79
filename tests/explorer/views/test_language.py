"""Every tab says a thing in the same word, and draws it with the same mark."""

import re

import pytest

from explorer import views
from explorer.frame import Marks, Text
from explorer.scene import DEFAULT

SCENES = [
    pytest.param(DEFAULT.edited({"view": view, "tab": tab, "runs": 5, **data}), id=f"{view}-{tab}-{name}")
    for view, tabs in views.VIEWS.items()
    for tab in tabs
    for name, data in [("example", {}), ("iris", {"data": "iris"})]
]
SMALL = {"grid_widths": "1 3", "grid_C": "1 10", "grid_K": "2 4"}


def words_of(frame):
    yield from (frame.question, frame.caption, frame.instruction)
    for panel in frame.panels:
        yield from (panel.title, panel.instruction, *(panel.axes or ()), *(note.text for note in panel.notes))
        for layer in panel.layers:
            yield from layer.words if isinstance(layer, Text) else [layer.legend]
    for table in frame.tables:
        yield from (*table.head, *(cell for row in table.rows for cell in row), table.foot)
    for control in (*frame.controls, *frame.more, *frame.actions):
        yield from (control.label, getattr(control, "hint", ""))
        yield from (label for label, _ in getattr(control, "options", ()))
    yield from (note.text for note in frame.notes)


@pytest.mark.parametrize("scene", SCENES)
def test_errors_are_named_in_words_and_only_centers_are_diamonds(scene):
    frame = views.frame(scene.edited(SMALL))
    assert [each for each in words_of(frame) if re.search(r"E_(in|out|val)|(in|of)-sample", each)] == []
    marks = [layer for panel in frame.panels for layer in panel.layers if isinstance(layer, Marks)]
    diamonds = {layer.name for layer in marks if "diamond" in layer.shapes}
    assert {name for name in diamonds if not re.search("center|start", name)} == set()
