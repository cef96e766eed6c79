"""Compare's Curves tab, and the curve that it shares with Interpolation."""

import io
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn.svm import SVR

from core import InputError
from explorer import views
from explorer.files.edits import as_patch, as_table
from explorer.files.results.script import write_script
from explorer.files.results.sheets import centers_csv, points_csv
from explorer.files.table_patches import curve_patch
from explorer.scene import DEFAULT
from explorer.views.compare.curves.regressions import network_of, points_of, svr_of
from explorer.views.results import results_of
from tests.shared_data import shared_file

CURVES = DEFAULT.edited({"tab": "curves"})


def own(x, y, **fields):
    return CURVES.edited({"curve": np.column_stack([x, y]), "curve_axes": ["t", "v"], **fields})


def wave(N):
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 1, N)
    return x, np.sin(9 * x) + rng.normal(0, 0.1, N)


def sales(N=80):
    x, y = wave(N)
    return own(1990 + 30 * x, 5e4 + 800 * y)


def layer(frame, name, panel=0):
    return next(each for each in frame.panels[panel].layers if each.name == name)


def notes(frame):
    return " ".join(note.text for part in (frame, *frame.panels) for note in part.notes)


def test_the_drawn_bumps_add_up_to_the_drawn_curve():
    frame = views.frame(CURVES)
    xs, h = layer(frame, "network-curve").xy.T
    bias = layer(frame, "bias").xy[0, 1]
    paths = np.vstack([layer(frame, name).xy for name in ("bumps-up", "bumps-down")])
    bumps = [np.interp(xs, *path[:-1].T) - bias for path in paths.reshape(CURVES.compare.K_curve, -1, 2)]
    assert bias + sum(bumps) == pytest.approx(h, abs=0.01)


def test_the_rings_are_on_the_training_points_that_the_tube_does_not_hold():
    frame, line = views.frame(CURVES), points_of(CURVES)
    top, bottom = np.split(layer(frame, "tube", 1).xy, 2)
    x, y = (training := line.xy[~line.is_held]).T
    inside = (y < np.interp(x, *top.T) - 1e-6) & (y > np.interp(x, *bottom[::-1].T) + 1e-6)
    assert layer(frame, "support-vectors", 1).xy.tolist() == training[~inside].tolist()
    assert 0 < inside.sum() < len(x)


def test_the_motorcycle_errors_are_scikit_learns_in_the_files_own_units():
    _, x, y = np.loadtxt(shared_file("mcycle.csv"), delimiter=",", skiprows=1).T
    scene = own(x, y)
    line, fit = points_of(scene), svr_of(scene)
    peer = SVR(
        gamma=scene.compare.gamma_curve / line.units[2] ** 2,
        C=fit.model.C,
        epsilon=fit.model.epsilon,
        tol=1e-9,
    )
    misses = peer.fit(x[~line.is_held, None], y[~line.is_held]).predict(x[:, None]) - y
    training, held = (np.sqrt(np.mean(misses[part] ** 2)) for part in (~line.is_held, line.is_held))
    assert (
        f"Training error {training:.3g}, test error {held:.3g}" in views.frame(scene).panels[1].notes[0].text
    )
    assert max(held, network_of(scene).test_error) < y.std() / 2


@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (1, 0), (1, 3), (1e9, 0), (1, 1e6)])
def test_the_defaults_fit_to_within_twice_the_noise_in_any_units(scale, shift):
    x, y = wave(200)
    scene = own(scale * x + shift, scale * y + shift)
    assert max(network_of(scene).test_error, svr_of(scene).test_error) < 0.2 * scale
    assert all(
        each.low <= each.value <= each.high for panel in views.frame(scene).panels for each in panel.controls
    )


def test_a_held_out_point_changes_no_fit_and_no_setting():
    scene = sales()
    line = points_of(scene)
    moved = np.array(line.points) + np.outer(line.is_held, (0, 300))
    other = scene.edited({**line.explicit, "curve": moved})
    for fit in (network_of, svr_of):
        assert fit(other).h == pytest.approx(fit(scene).h)
        assert fit(other).test_error > 2 * fit(scene).test_error


def test_the_first_edit_fixes_what_would_follow_a_dragged_point():
    fixed = CURVES.edited(views.frame(CURVES).own["curve"])
    dragged = fixed.edited({"curve": [(0.5, -1.9), *fixed.curve.points[1:]]})
    assert points_of(dragged).held == points_of(CURVES).held
    before, after = svr_of(CURVES).model, svr_of(dragged).model
    assert (after.C, after.epsilon) == (before.C, before.epsilon)


def test_a_dragged_bump_goes_to_its_place_in_the_users_units_and_the_others_stay():
    scene = sales()
    places = views.frame(scene).own["curve_centers"]["curve_centers"]
    places[2] = 2001, 0
    frame = views.frame(scene.edited({"curve_centers": places}))
    x0, _, sx, _ = frame.panels[0].units
    assert x0 + sx * layer(frame, "centers").xy[:, 0] == pytest.approx(places[:, 0])


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"curve": []}, "The board is empty"),
        ({"curve": [[0, 1]], "curve_held": [1]}, "Every point is held out"),
        ({"curve": [[0, 1], [0, 0], [1, 1]]}, "only 2 places for a bump"),
        ({"curve_held_every": 0}, "No point is held out"),
        ({"epsilon": 2}, "The tube holds every point"),
        ({"K_curve": 30}, "it has learnt this sample"),
        ({"gamma_curve": 0.1, "K_curve": 20}, "cannot tell its 20 centers apart"),
        ({"gamma_curve": 0.1, "C_curve": 1e15}, "Do not trust this curve"),
    ],
)
def test_a_doubtful_picture_is_explained(fields, words):
    frame = views.frame(CURVES.edited(fields))
    assert words in f"{notes(frame)} {frame.caption}"


@pytest.mark.parametrize("tab", ["curve", "smoothing"])
def test_interpolation_shows_a_long_curve_says_why_it_has_no_fit_and_leads_back(tab):
    scene = sales(2000).edited({"view": "interpolation", "tab": tab})
    frame = views.frame(scene)
    assert "at most 200 points, not 2,000" in notes(frame)
    assert len(layer(frame, "points").xy) == 2000
    assert frame.onward == {"compare": "curves"}
    back = scene.edited(frame.actions[0].patch)
    assert layer(views.frame(back), "support-vectors", 1).xy.size
    assert back.curve.points == scene.curve.points


@pytest.mark.parametrize(
    "scene", [CURVES, sales(), sales().edited({"curve_centers": [[2001, 0]], "epsilon": 0})]
)
def test_the_script_and_both_sheets_give_the_curves_on_show(scene, capsys):
    found, names = results_of(scene), {}
    exec(write_script(found), names)
    printed = capsys.readouterr().out
    points, terms = (pd.read_csv(io.BytesIO(write(found))) for write in (points_csv, centers_csv))
    x, y = points.iloc[:, :2].to_numpy().T
    X = names["scaled"](x[:, None])
    for name, fit in (("network", network_of(scene)), ("svr", svr_of(scene))):
        h, close = points[f"{name}_prediction"].to_numpy(), 1e-4 * np.ptp(y)
        assert np.sqrt(np.mean((h - y)[points["set"] == "test"] ** 2)) == pytest.approx(fit.test_error)
        assert names["models"][name](X) + found.points.level == pytest.approx(h, abs=close)
        assert f"{name}: test error {fit.test_error:.4g}" in printed
        rows = terms[terms["model"] == name]
        places, gammas, weights = rows.iloc[:-1, -3:].to_numpy().T
        assert np.exp(-gammas * (X - places) ** 2) @ weights + rows["weight"].iloc[-1] == pytest.approx(
            h, abs=close
        )


def test_the_table_holds_every_point_and_says_which_are_held_out():
    scene = sales(2000)
    line, points = points_of(scene), results_of(scene).points
    table = as_table(points)
    after = points_of(scene.edited(as_patch(table, points, line.window)))
    assert set(zip(after.points, after.held, strict=True)) == set(zip(line.points, line.held, strict=True))
    table.loc[0, "held out"] = "Yes"
    assert sum(as_patch(table, points, line.window)["curve_held"]) == sum(line.held) + 1
    table.loc[0, "held out"] = "perhaps"
    with pytest.raises(InputError, match=r"Row 1 .*yes"):
        as_patch(table, points, line.window)


def test_a_pasted_curve_gets_settings_that_suit_it():
    fixed = CURVES.edited(views.frame(CURVES).own["curve"])
    pasted = pd.DataFrame(sales().curve.points, columns=["x", "y"]).assign(**{"held out": ""})
    scene = fixed.edited(as_patch(pasted, results_of(fixed).points, fixed.curve.window))
    assert svr_of(scene).test_error == svr_of(sales()).test_error


def test_an_imported_curve_keeps_nothing_that_suited_the_last_one():
    used = CURVES.edited({**views.frame(CURVES).own["curve"], "curve_centers": [[0, 0]], "gamma_curve": 900})
    rows = SimpleNamespace(points=np.array(sales(60).curve.points), axes=("t", "v"))
    for fit in (network_of, svr_of):
        assert fit(used.edited(curve_patch(rows))).test_error == fit(sales(60)).test_error
