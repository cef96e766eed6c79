"""A link carries what its picture needs, and no more."""

from urllib.parse import parse_qsl

import numpy as np
import pytest

from explorer import views
from explorer.answers import deck, reader
from explorer.board.wire import encode
from explorer.datasets.table import keep
from explorer.files.links import from_link
from explorer.files.table_patches import table_patch
from explorer.lessons import read_lesson
from explorer.lessons.lesson import linked
from explorer.notebook import explore
from explorer.scene import DEFAULT
from explorer.scene.table import TableChoice
from explorer.views.sharing import list_of

TABS = [(name, tab) for name, view in views.VIEWS.items() for tab in view]
CURVE = {"curve": [(0, 1), (1, 3), (2, 2), (3, 5), (4, 4)], "curve_axes": ("times", "accel")}
ROW = {"row": [(-1, 0), (0, 0), (1, 0)], "row_labels": [1, -1, 1]}


def with_table(rows, columns=3):
    numbers = {f"c{n}": np.random.default_rng(n).normal(size=rows).round(3) for n in range(columns)}
    scene = DEFAULT.edited(table_patch(DEFAULT, keep("trees.csv", numbers, {}), TableChoice(x="c0", y="c1")))
    return scene.edited({"view": "compare", "labels": np.resize([1, -1], len(scene.sample.points))})


def received(scene):
    query, whole = views.link_of(scene)
    found, notice = from_link(dict(parse_qsl(query)), scene.view)
    assert (whole, notice) == (True, "")
    return found


@pytest.mark.parametrize(("view", "tab"), TABS)
def test_a_link_has_only_the_points_of_its_tab_and_draws_the_same_panels(view, tab):
    scene = with_table(8).edited({**CURVE, **ROW, "K": 2, "runs": 2})
    scene = scene.edited({"view": view, "tab": tab, "pin": scene.edited({"table": None})})
    found, shown = received(scene), list_of(view, tab)
    assert {name for name in ("points", "curve", "row") if found[name]} == {shown} - {None}
    assert bool(found.file.table or found.data.source or found.data.axes) == (shown == "points")
    assert bool(found.pin) == (tab == "compare")
    assert not (found.pin and found.pin.curve.points)
    if view != "experiments":  # Its tabs all show the same list, and are slow.
        first, second = (views.frame(each, draft=True).panels for each in (scene, found))
        assert encode({"panels": first}) == encode({"panels": second})


def test_a_curve_can_be_linked_and_put_in_a_deck_after_a_large_table():
    scene = with_table(3000).edited({**CURVE, "tab": "curves"})
    for found in (received(scene), linked(deck.slide_of(scene)["link"])):
        assert (found.curve.points, found.sample.points, found.file.table) == (scene.curve.points, None, None)


@pytest.mark.parametrize(("rows", "columns", "omitted"), [(50, 90, "table"), (3000, 3, "points")])
def test_a_link_names_what_it_leaves_out_but_not_by_the_tables_own_digest(rows, columns, omitted):
    scene = with_table(rows, columns)
    parameters = dict(parse_qsl(views.link_of(scene)[0]))
    assert parameters[omitted] == "omitted"
    assert parameters["digest"] not in scene.file.table
    assert parameters["digest"] in views.link_of(scene.edited({"K": 3}))[0]
    assert parameters["digest"] not in views.link_of(with_table(rows + 1, columns))[0]
    assert from_link(parameters, "compare")[0].file.table is None


def test_a_notebooks_link_says_that_it_lacks_the_table():
    widget = explore(np.random.default_rng(0).normal(size=(50, 90)))
    with pytest.warns(UserWarning, match="other columns do not fit"):
        assert "table=omitted" in widget.link


STEP = """title = "A"
[[step]]
title = "B"
link = "/margins?C=2"
question = "Will it?"
answer = [{ text = "Yes", reason = "So.", right = true }, { text = "No", reason = "Not so." }]
"""


def test_progress_is_kept_under_a_steps_content_in_every_release():
    def digest(text):
        return reader.digest_of(read_lesson(text).steps[0])

    assert digest(STEP) == digest(STEP.replace('"A"', '"Renamed"')) == "f842cf8c7a0d9c58"
    changes = [("Will it?", "Won't it?"), ("Yes", "Maybe"), ("C=2", "C=3")]
    assert digest(STEP) not in [digest(STEP.replace(*change)) for change in changes]
