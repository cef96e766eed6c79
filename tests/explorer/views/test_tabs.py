"""What holds for every tab."""

import json
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import plotly.graph_objects as go
import pytest

from core.samples import sample
from explorer import views
from explorer.compute.jobs import Scheduler
from explorer.frame import Chart, Note, Slider, palette
from explorer.scene import DEFAULT
from explorer.views.results import results_of
from explorer.views.tab import Tab

TABS = [(view, tab) for view in views.VIEWS for tab in views.VIEWS[view]]
CHARTED = [(view, name) for view, name in TABS if (tab := views.VIEWS[view][name]).chart or tab.numerics]
X, y = sample("moons", 12)
OWN = {"points": (X * (20, 5e4)).tolist(), "labels": y.astype(int).tolist(), "standardise": True}
ORDER = re.compile(r"(^|[.:] )(Click|Drag|Press|Slide|Raise|Lower|Now click|Put|Can you)\b", re.IGNORECASE)

READOUTS = """
import json, sys
from explorer import views
from explorer.scene import DEFAULT

readouts = {}
for view in views.VIEWS:
    for tab in views.VIEWS[view]:
        small = {"N": 20, "runs": 10} if view == "experiments" else {}
        frame = views.frame(DEFAULT.edited({"view": view, "tab": tab, **small}))
        titles = [panel.title for panel in frame.panels]
        readouts[f"{view}/{tab}"] = [frame.caption, titles, [table.rows for table in frame.tables]]
print(json.dumps([readouts, sorted({"numba", "scipy", "plotly", "pandas"} & sys.modules.keys())]))
"""


def scene_at(view, tab, **fields):
    return DEFAULT.edited({"view": view, "tab": tab, "runs": 10, **fields})


def with_colors(part, key=""):
    """A chart's figure with a colour in place of each role, as the board hands it to Plotly."""
    match part:
        case dict():
            return {name: with_colors(each, name) for name, each in part.items()}
        case list() | tuple():
            return [with_colors(each, key) for each in part]
        case str() if "color" in key:
            return palette.COLORS["dark"].get(part, part)
    return part


@pytest.mark.parametrize(("view", "tab"), TABS)
def test_a_tab_has_formulas_names_its_controls_and_keeps_orders_out_of_its_captions(view, tab):
    for step in (None, 0):
        frame = views.frame(scene_at(view, tab, step=step))
        assert frame.formulas
        assert not any("color" in latex for _, latex in frame.formulas), "the board colours them"
        assert not any(
            ORDER.search(text) for text in (frame.caption, *(panel.title for panel in frame.panels))
        )

    under = [control for panel in frame.panels for control in panel.controls]
    controls = [*frame.controls, *frame.actions, *frame.data, *frame.layers, *under]
    names = [each.name or each.field for each in controls if not isinstance(each, Note)]
    assert len(set(names)) == len(names)
    for slider in (each for each in controls if isinstance(each, Slider)):
        assert (slider.infinity is not None) == (slider.label == "C" and slider.field != "C_curve")
        if slider.field == "K":
            assert slider.also["starts_by_hand"] is False


@pytest.mark.parametrize("fields", [{}, OWN, {"data": "blank", "curve": []}], ids=["example", "own", "empty"])
@pytest.mark.parametrize(("view", "tab"), CHARTED)
def test_plotly_accepts_every_chart(view, tab, fields):
    scene = scene_at(view, tab, **fields)
    chosen = views.tab_of(scene)
    parts = [views.frame(scene).chart, *(chosen.numerics(views.shown(scene)) if chosen.numerics else ())]
    assert fields or bool(parts[0]) == bool(chosen.chart)
    for chart in (each for each in parts if isinstance(each, Chart) and "solid" not in each.figure):
        figure = go.Figure(with_colors(chart.figure))
        assert len(figure.data) == len(chart.figure["data"]) > 0
        assert not {"template", "font", "paper_bgcolor"} & chart.figure["layout"].keys()


@pytest.mark.parametrize(("view", "tab"), TABS)
def test_slow_work_can_travel_to_a_worker_and_back(view, tab):
    scene, numerics = scene_at(view, tab), views.VIEWS[view][tab].numerics
    with (scheduler := Scheduler()).turn():
        assert not views.frame(scene).pending
        assert not numerics or numerics(views.shown(scene))
    for job in scheduler.jobs:
        assert pickle.loads(pickle.dumps((job.call, job.value)))[0] == job.call


def test_a_tab_exports_only_the_models_that_it_declares(monkeypatch):
    monkeypatch.setitem(views.VIEWS["margins"], "new", Tab("New", views.frame, {"data": "line"}))
    assert results_of(scene_at("margins", "new")).models == {}


@pytest.mark.slow
def test_the_textbook_version_needs_only_numpy_and_gives_the_same_readouts():
    def run(textbook):
        done = subprocess.run(
            [sys.executable, "-c", READOUTS],
            env=os.environ | {"RBF_TEXTBOOK": textbook},
            cwd=Path(__file__).parents[3],
            capture_output=True,
            check=True,
        )
        return json.loads(done.stdout)

    (plain, imported), (compiled, with_numba) = run("1"), run("")
    assert (imported, "numba" in with_numba) == ([], True)
    assert plain == compiled
