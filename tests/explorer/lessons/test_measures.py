"""The numbers that tasks require, against the screen's own and against cases worked by hand."""

import pytest

from core import InputError
from explorer import views
from explorer.lessons import drawn, read_lesson
from explorer.lessons.measures import MEASURES
from explorer.lessons.tasks import judge
from explorer.scene import DEFAULT

# The widest line is x₁ = 0, with a margin of 0.5.
PAIR = {"points": [[-0.5, 0], [0.5, 0], [0.9, 0.9]], "labels": [-1, 1, 1], "C": None}


def scene_at(place, **fields):
    view, _, tab = place.partition("/")
    return views.shown(DEFAULT.edited({"view": view, "tab": tab, **fields}))


def measured(name, now, began=None):
    return MEASURES[name].of(now, began or now)


def task(link, measure, bound):
    step = f'[[step]]\ntitle = "S"\nlink = "{link}"\ntask = "T"\n'
    require = f'[[step.require]]\nmeasure = "{measure}"\n{bound}\notherwise = "It is {{value}}."'
    return read_lesson(f'title = "L"\n{step}{require}').steps[0]


@pytest.mark.parametrize(
    ("name", "place"), [(name, place) for name in ("network", "svm") for place in getattr(drawn, name).places]
)
def test_a_measure_uses_the_fit_whose_boundary_the_tab_draws(name, place):
    own = {"centers": [[0, 0]], "network_lam": 0.1, "step": 2, "svm_kernel": "gaussian", "kept": "fewer"}
    scene = scene_at(place, data="noisy-wave", N=40, gamma=3, K=5, C=2, **own)
    layers = [layer for panel in views.frame(scene).panels for layer in panel.layers]
    line = next(layer for layer in layers if layer.name == f"{name}-boundary")
    assert line.xy == pytest.approx(getattr(drawn, name)(scene).boundary, nan_ok=True)


def test_errors_and_sizes_are_those_of_the_table():
    scene = scene_at("compare", data="noisy-wave")
    for row, name, size in zip(
        views.frame(scene).tables[0].rows, ("network", "svm"), ("centers", "support_vectors"), strict=True
    ):
        assert row[1:3] == [f"{measured(f'{name}_{error}', scene):g}%" for error in ("errors", "e_out")]
        assert row[3].startswith(f"{measured(size, scene)} ")


def test_moves_and_shifts_are_shares_of_the_window():
    began = scene_at("margins/soft", **PAIR)
    now = began.edited({"points": [[-0.5, 0], [0.04, 0], [0.9, 0.9]]})
    assert measured("points_moved", now, began) == 1
    assert measured("longest_move", now, began) == pytest.approx(100 * 0.46 / 2.3)
    assert measured("svm_shift", now, began) == pytest.approx(100 * 0.23 / 2.3, abs=0.7)
    assert measured("svm_shift", began) == measured("points_moved", began) == 0


@pytest.mark.parametrize(("x", "share"), [(0, 100), (0.3, 40), (0.7, 0)])
def test_a_margin_is_a_share_of_the_widest(x, share):
    scene = scene_at("margins/widest", **PAIR, line_ends=[[x, -1], [x, 1]])
    assert measured("margin_of_widest", scene) == share


def test_an_objective_is_compared_with_the_best():
    corners = [[x, y] for x in (-0.8, 0.8) for y in (-0.4, 0.4)]
    scene = scene_at("centers/starts", points=corners, starts=[[0, 0.4], [0, -0.4]], starts_by_hand=True)
    assert measured("objective_above_best", scene) == 300
    assert (measured("starts", scene), measured("empty_clusters", scene)) == (2, 0)


@pytest.mark.parametrize("edit", [{"labels": [-1, 1, -1]}, {"points": PAIR["points"][:2], "labels": [-1, 1]}])
def test_a_flip_or_an_erasure_is_no_move(edit):
    began = scene_at("margins/soft", **PAIR)
    with pytest.raises(InputError, match="added, erased or flipped"):
        measured("points_moved", began.edited(edit), began)


@pytest.mark.parametrize(
    ("link", "measure", "reason"),
    [
        ("/?data=noisy-wave&gamma=0.01&C=inf", "svm_errors", "Do not trust"),
        ("/network?gamma=0.00001&K=30", "network_errors", "cannot tell its 30 centers apart"),
        ("/margins?tab=soft&data=xor&C=inf", "svm_errors", "separat"),
        ("/?data=blank", "centers", "The board is empty"),
        ("/?standardise=true", "svm_e_out", "no test error"),
    ],
)
def test_a_fit_that_is_missing_or_cannot_be_trusted_solves_nothing(link, measure, reason):
    step = task(link, measure, "at_least = 0")
    verdict = judge(step, step.scene)
    assert not verdict.solved
    assert reason in verdict.reason


def test_a_bound_that_the_screen_shows_as_met_is_met():
    step = task("/", "svm_e_out", "at_most = 3.3")
    assert drawn.svm(views.shown(step.scene)).e_out != 0.033
    assert judge(step, step.scene).solved
    assert judge(task("/", "svm_e_out", "at_most = 3.2"), step.scene).reason == "It is 3.3%."
