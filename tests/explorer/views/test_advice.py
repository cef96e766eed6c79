"""What the page says of a poor fit is true, and its advice works when it is followed."""

import re

import numpy as np
import pytest

from core import Gaussian, Polynomial, fit_svm
from core.samples import sample
from core.separators import is_flat
from explorer import views
from explorer.scene import DEFAULT
from tests.explorer.views.svm_frames import numbers, table
from tests.shared_data import shared_file

X = sample("wave", 150)[0]
RARE = {"points": X.tolist(), "labels": [1] * 8 + [-1] * 142}
SOFT = {"view": "margins", "tab": "soft"}


def said(scene):
    frame = views.frame(scene)
    return " ".join([frame.caption, frame.instruction, *(note.text for note in frame.notes)])


def followed(scene, model):
    """The Scene after the model's advice. Without a number, a setting moves by one step."""
    match = re.search(
        rf"(?:The {model}|It) calls every point “.*?”\. (Raise|Lower) (\w)(?: to ([\d,.]*\d))?", said(scene)
    )
    assert match, said(scene)
    way, symbol, value = match.groups()
    field = {"γ": "gamma", "λ": "network_lam"}.get(symbol, symbol)
    step = min(2 * scene.models.K, len(X)) if field == "K" else scene[field] * (10 if way == "Raise" else 0.1)
    return scene.edited({field: float(value.replace(",", "")) if value else step})


@pytest.mark.parametrize(
    "fields",
    [{"gamma": 500, "C": 0.01}, {"gamma": 5, "C": 0.3}, {"svm_kernel": "polynomial", "degree": 6, "C": 0.01}],
)
def test_the_c_that_is_advised_is_enough_and_half_of_it_is_not(fields):
    scene = followed(DEFAULT.edited({**RARE, **SOFT, "svm_kernel": "gaussian", **fields}), "SVM")
    assert "calls every point" not in said(scene)
    assert "calls every point" in said(scene.edited({"C": scene.models.C / 2.2}))


@pytest.mark.parametrize(
    ("model", "fields"),
    [
        ("SVM", {**SOFT, "svm_kernel": "gaussian", "gamma": 0.01, "C": 1}),
        *(("network", {"view": "network", "gamma": gamma}) for gamma in (0.01, 1.5, 500, 1e5)),
        ("network", {"view": "network", "gamma": 30, "K": 50, "network_lam": 100}),
    ],
)
def test_following_the_advice_ends_with_both_classes(model, fields):
    scene = DEFAULT.edited(RARE | fields)
    for _ in range(6):
        scene = followed(scene, model)
        if "calls every point" not in said(scene):
            return
    pytest.fail(said(scene))


def test_bumps_that_are_too_narrow_are_not_made_narrower():
    assert "Lower γ to" in said(DEFAULT.edited({**RARE, "view": "network", "gamma": 1e5}))


@pytest.mark.parametrize(("gamma", "change"), [(0.1, "Raise γ or λ"), (200, "Lower γ, or raise λ")])
def test_large_weights_are_calmed_as_advised(gamma, change):
    def largest(scene):
        return np.abs(views.tab_of(scene).models["network"](scene).model.weights).max()

    scene = DEFAULT.edited({"view": "network", "data": "wave", "N": 30, "K": 5, "gamma": gamma})
    assert change in said(scene)
    for patch in ({"network_lam": 0.1}, {"gamma": gamma * (5 if change[0] == "R" else 0.2)}):
        assert largest(scene.edited(patch)) < largest(scene) / 2


@pytest.mark.parametrize("kernel", [Polynomial(2), Gaussian(1)])
def test_an_svm_of_any_kernel_is_flat_only_where_its_weights_cancel(kernel):
    assert is_flat(fit_svm(np.vstack([X[:9], X[:4]]), [1] * 9 + [-1] * 4, kernel, 1))
    assert not any(is_flat(fit_svm(*sample("wave", 50), kernel, C)) for C in (1e-9, 1, 1e4))


def digits(**fields):
    rows = np.loadtxt(shared_file("digits.train"))
    labels = np.where(rows[:, 0] == 2, 1, -1).tolist()
    return DEFAULT.edited({**SOFT, "points": rows[:, 1:].tolist(), "labels": labels, "C": 0.01, **fields})


def test_where_no_parabola_helps_there_is_no_margin_to_count_and_no_c_to_raise():
    scene = digits(svm_kernel="polynomial", degree=2)
    frame = views.frame(scene)
    assert "w = 0" in said(scene)
    assert "Raise" not in said(scene)
    assert (table(frame, "scores")["SVM"][0], table(frame, "standings"), frame.caption) == ("∞", {}, "")


def test_the_caption_counts_the_points_on_the_margin_as_the_table_does():
    grid = [(a, b) for a in (-1, 1, 2) for b in range(6)]
    scene = DEFAULT.edited({**SOFT, "points": [*grid, (2.5, 1)], "labels": [-1] * 6 + [1] * 12 + [-1]})
    frame = views.frame(scene)
    on_margin = numbers(table(frame, "standings")["On the margin"][0])[0]
    assert on_margin > 3
    assert re.search(rf"\b{on_margin:.0f} (points )?on the margin", frame.caption)


def test_a_refit_says_nothing_of_every_point_while_deleted_ones_lie_on_the_other_side():
    scene = DEFAULT.edited({"view": "margins", "tab": "support", "data": "line", "kept": "fewer", "C": 1})
    for fields in ({"C": C, "dropped": n, "N": 8} for C in (0.3, 1, 3) for n in (1, 2, 3, 4)):
        if "calls every point" in said(scene.edited(fields)):
            assert "calls every point" in said(scene.edited({**fields, "kept": "all"}))
