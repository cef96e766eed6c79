import re
from urllib.parse import parse_qsl

import numpy as np
import pytest
from scipy.interpolate import BarycentricInterpolator, RBFInterpolator
from scipy.spatial.distance import cdist
from sklearn.kernel_ridge import KernelRidge
from sklearn.neighbors import KNeighborsClassifier

from explorer import views
from explorer.board.wire import encode
from explorer.compute.jobs import Scheduler
from explorer.datasets.plane import plane_of
from explorer.files.links import from_link
from explorer.fitting import contours, fits
from explorer.frame import Chart, Note
from explorer.scene import DEFAULT
from explorer.views.interpolation import TABS, curve, smoothing
from tests.shared_data import shared_file
from tests.truth import interpolation as truths

LINE_TABS = ["curve", "smoothing"]
PLANE_TABS = [tab for tab in TABS if tab not in LINE_TABS]
RUNGE = [(x, 1 / (1 + 25 * x**2)) for x in np.linspace(-1, 1, 9).tolist()]
AGES = np.random.default_rng(0).uniform((18, 15_000), (60, 150_000), (30, 2))
SALARIES = {"points": AGES.tolist(), "labels": np.where(AGES[:, 0] > 40, 1, -1).tolist()}


def scene(tab, **fields):
    return views.shown(DEFAULT.edited({"view": "interpolation", "tab": tab, **fields}))


def draw(tab, **fields):
    return views.frame(scene(tab, **fields), draft=True)


def numerics(tab, **fields):
    """The notes' text, and the charts."""
    parts = TABS[tab].numerics(scene(tab, **fields))
    text = " ".join(each.text for each in parts if isinstance(each, Note))
    return text, [each for each in parts if isinstance(each, Chart)]


def layer(frame, name, panel=0):
    return next(each for each in frame.panels[panel].layers if each.name == name)


def pieces(frame, name, panel=0):
    xy = layer(frame, name, panel).xy
    parts = [part[~np.isnan(part[:, 0])] for part in np.split(xy, np.flatnonzero(np.isnan(xy[:, 0])))]
    return [part for part in parts if len(part)]


def in_users_units(frame, name):
    units = frame.panels[0].units
    return layer(frame, name).xy * units[2:] + units[:2]


def notes(frame):
    return [*frame.notes, *(note for panel in frame.panels for note in panel.notes)]


def text_of(frame):
    return " ".join([frame.caption, *(note.text for note in notes(frame))])


def warnings(frame):
    return [note.text for note in notes(frame) if note.warning]


def scipys(X, y, gamma):
    return RBFInterpolator(np.reshape(X, (len(y), -1)), y, kernel="gaussian", epsilon=gamma**0.5, degree=-1)


def grid_places(plane):
    return np.stack(np.meshgrid(*contours.grid(plane.box)), axis=-1).reshape(-1, 2)


def mcycle():
    rows = np.loadtxt(shared_file("mcycle.csv"), delimiter=",", skiprows=1)[:, 1:]
    return rows, {"curve": rows.tolist(), "curve_axes": ("times", "accel")}


@pytest.mark.parametrize("tab", TABS)
def test_every_tab_opens_with_points_a_caption_and_a_formula_and_no_warning(tab):
    frame = draw(tab)
    assert len(layer(frame, "points").xy) >= 5
    assert frame.caption
    assert frame.formulas
    assert not warnings(frame)
    assert not frame.actions


@pytest.mark.parametrize(("panel", "gamma"), [(0, 5), (1, 100)])
def test_each_curve_is_scipys_and_each_bump_is_its_weighted_gaussian(panel, gamma):
    frame, (x, y) = draw("curve"), np.transpose(curve.EXAMPLE)
    xs, h = layer(frame, "curve", panel).xy.T
    np.testing.assert_allclose(h, scipys(x, y, gamma)(xs[:, None]), atol=1e-9)

    w = np.linalg.solve(np.exp(-gamma * np.subtract.outer(x, x) ** 2), y)
    for name, mine in (("bumps-up", w > 0), ("bumps-down", w < 0)):
        for bump, center, weight in zip(pieces(frame, name, panel), x[mine], w[mine], strict=True):
            np.testing.assert_allclose(bump[:, 1], weight * np.exp(-gamma * (bump[:, 0] - center) ** 2))


def test_one_point_takes_one_bump_of_its_own_height():
    frame = draw("curve", curve=[(0.2, 1.3)])
    xs, h = layer(frame, "curve").xy.T
    np.testing.assert_allclose(h, 1.3 * np.exp(-5 * (xs - 0.2) ** 2))
    assert frame.caption.startswith("One point takes one bump")


def test_a_small_gamma_gives_runges_wild_polynomial_and_says_so():
    frame = draw("curve", curve=RUNGE, gamma_small=0.001)
    xs, h = layer(frame, "curve").xy.T
    inside = np.abs(xs) <= 1
    polynomial = BarycentricInterpolator(*np.transpose(RUNGE))(xs[inside])
    np.testing.assert_allclose(h[inside], polynomial, atol=2e-3)
    swing = frame.caption.split("swings to ")[1].split(". ")[0]
    assert float(swing.replace("−", "-")) == pytest.approx(polynomial.min(), abs=3e-3)
    assert "Plain float64 cannot be trusted" in frame.panels[0].notes[0].text
    assert "float64" not in frame.panels[1].notes[0].text
    assert "swings" not in draw("curve", curve=RUNGE, gamma_small=20).caption


def test_the_plain_solve_is_overlaid_and_judged():
    frame = draw("curve", curve=RUNGE, gamma_small=0.001, show_plain=True)
    gaps = [np.abs(layer(frame, "plain", n).xy - layer(frame, "curve", n).xy).max() for n in (0, 1)]
    assert gaps[0] > 0.5
    assert gaps[1] < 1e-9
    assert "is off by" in frame.panels[0].notes[0].text
    assert "draws the same curve" in frame.panels[1].notes[0].text
    assert "wrong class on 0%" in text_of(draw("surface", show_plain=True))
    assert "wrong class on 0%" not in text_of(draw("surface", show_plain=True, gamma_small=0.001))


def test_the_two_boundaries_are_where_scipys_interpolants_vanish():
    frame, plane = draw("plane"), plane_of(scene("plane"))
    peers = [scipys(plane.X, plane.y, gamma) for gamma in (5, 100)]
    for panel, peer in enumerate(peers):
        np.testing.assert_allclose(peer(np.vstack(pieces(frame, "boundary", panel))), 0, atol=0.01)
    differ = np.mean(np.sign(peers[0](grid_places(plane))) != np.sign(peers[1](grid_places(plane))))
    assert f"disagree on {differ:.1%}" in frame.caption


def test_the_heat_map_and_the_bars_are_phi_w_and_y_and_a_row_picks_its_point():
    frame = draw("matrix", N=8)
    probes = frame.panels[1].picks.values["probe"]
    X, plane = np.reshape(probes, (-1, 2)), plane_of(scene("matrix", N=8))
    y = plane.y[cdist(X, plane.X).argmin(axis=1)]
    Phi = np.exp(-5 * cdist(X, X, "sqeuclidean"))

    shades, (_, right, _, top) = layer(frame, "phi", 1).values, frame.panels[1].box
    middles = (np.arange(8) + 0.5) / 8
    rows, columns = (1 - middles) / top * shades.shape[0], middles / right * shades.shape[1]
    np.testing.assert_allclose(shades[np.ix_(rows.astype(int), columns.astype(int))], Phi, atol=1e-6)

    for name, values in (("w", np.linalg.solve(Phi, y)), ("y", y)):
        bars = pieces(frame, f"{name}-plus", 1) + pieces(frame, f"{name}-minus", 1)
        lengths = np.array([bar[2, 0] - bar[0, 0] for bar in sorted(bars, key=lambda bar: -bar[0, 1])])
        np.testing.assert_allclose(lengths / np.abs(lengths).max(), values / np.abs(values).max())

    picked = draw("matrix", N=8, probe=probes[6])
    assert layer(picked, "chosen").xy.tolist() == probes[6]
    assert pieces(picked, "row", 1)[0][:4, 1].mean() == pytest.approx(frame.panels[1].picks.xy[6, 1])


def test_the_agreement_is_with_scikit_learns_neighbour_and_nears_all_of_the_plane():
    plane = plane_of(scene("neighbour"))
    places = grid_places(plane)
    nearest = KNeighborsClassifier(1).fit(plane.X, plane.y).predict(places)
    share = np.mean(np.sign(scipys(plane.X, plane.y, 5)(places)) == nearest)
    assert draw("neighbour").tables[0].rows[0][1] == f"{share:.1%}"
    assert draw("neighbour", gamma_small=1e7).tables[0].rows[0][1] == "100%"
    (trace,) = views.frame(scene("neighbour")).chart.figure["data"]
    at_ten = np.mean(np.sign(scipys(plane.X, plane.y, 10)(places)) == nearest)
    assert (trace["x"][8], trace["y"][8]) == pytest.approx((10, at_ten))
    assert trace["y"][0] > 0.995


def test_a_cylinder_is_as_wide_as_the_gaussian_at_half_its_height():
    frame = draw("basis", points=[(-0.5, 0), (0.5, 0)], labels=[1, -1], gamma_basis=4 * np.log(2))
    np.testing.assert_allclose(np.hypot(*(pieces(frame, "rims")[0] - (-0.5, 0)).T), 0.5)
    assert np.interp(0.5, *layer(frame, "gaussian", 2).xy.T) == pytest.approx(0.5)
    silent = float(frame.caption.split("%")[0].split()[-1]) / 100
    assert silent == pytest.approx(1 - 2 * np.pi * 0.25 / 2.3**2, abs=0.01)


def test_smoothing_is_kernel_ridge_regression_and_the_table_holds_its_terms():
    frame, (x, y) = draw("smoothing"), np.transpose(smoothing.EXAMPLE)
    peer = KernelRidge(alpha=0.2, kernel="rbf", gamma=15).fit(x[:, None], y)
    xs, h = layer(frame, "curve").xy.T
    np.testing.assert_allclose(h, peer.predict(xs[:, None]), atol=1e-9)
    fitted = peer.predict(x[:, None])
    misfit, roughness = ((fitted - y) ** 2).sum(), peer.dual_coef_ @ fitted
    cells = [float(cell) for _, cell in frame.tables[0].rows]
    assert cells == pytest.approx([misfit, roughness, 0.2 * roughness, misfit + 0.2 * roughness], rel=0.005)


def test_lambda_runs_from_the_curve_through_the_points_to_a_flat_one():
    exact, flat = draw("smoothing", lam_smooth=0), draw("smoothing", lam_smooth=1000)
    x, y = np.transpose(smoothing.EXAMPLE)
    np.testing.assert_allclose(np.interp(x, *layer(exact, "curve").xy.T), y, atol=1e-9)
    np.testing.assert_array_equal(layer(flat, "exact").xy, layer(exact, "curve").xy)
    assert np.abs(layer(flat, "curve").xy[:, 1]).max() < 0.01
    assert "flattens towards zero" in flat.caption


def test_the_motorcycle_data_are_smoothed_in_their_own_units():
    rows, table = mcycle()
    frame = draw("smoothing", **table)
    assert frame.panels[0].axes == ("times", "accel")
    np.testing.assert_allclose(in_users_units(frame, "points"), rows, atol=1e-9)
    times, accel = in_users_units(frame, "curve").T
    assert 19 < times[accel.argmin()] < 23
    assert -130 < accel.min() < -100
    assert np.std(np.interp(rows[:, 0], times, accel) - rows[:, 1]) < 23  # The noise is about 22.
    assert not warnings(frame)


def test_two_values_at_one_place_are_named_in_the_users_units_and_smoothing_is_offered():
    table = {"curve": [(1990, 5), (2000, 7), (2000, 8.5)], "curve_axes": ("year", "sales"), "lam_smooth": 0}
    frame = draw("curve", **table)
    (line,) = warnings(frame)
    assert line.startswith("At year = 2000 there are two values of sales, 7 and 8.5")
    assert len(layer(draw(**table | frame.actions[0].patch), "curve").xy)


def test_a_table_far_from_the_origin_gives_the_same_curve():
    def drawn(dx, dy):
        points = [(x + dx, y + dy) for x, y in enumerate([100, 103, 101, 104])]
        return in_users_units(draw("smoothing", curve=points, curve_axes=("t", "v")), "curve") - (dx, dy)

    near, far = drawn(0, 0), drawn(1e8, 1e8)
    np.testing.assert_allclose(np.interp(near[:, 0], *far.T), near[:, 1], atol=1e-5)


def test_the_first_edit_of_a_table_fixes_its_window():
    table = {"curve": [(10, 5), (20, 7), (30, 1)], "curve_axes": ("t", "v")}
    before = draw("smoothing", **table)
    after = draw("smoothing", **table | before.own["curve"] | {"curve": [(10, 5), (20, 7), (22, 6)]})
    assert (after.panels[0].box, after.panels[0].units) == (before.panels[0].box, before.panels[0].units)


def test_a_gamma_that_is_off_its_slider_can_be_suited_to_the_points():
    spread_out = {"points": (100 * plane_of(scene("plane")).X).tolist()}
    spread_out["labels"] = plane_of(scene("plane")).y.astype(int).tolist()
    (button,) = draw("plane", **spread_out).actions
    assert button.patch == pytest.approx({"gamma_small": 5e-4, "gamma_large": 1e-2})
    assert not draw("plane", **spread_out, **button.patch).actions


def test_a_link_keeps_the_tab_its_points_and_its_settings():
    chosen = scene("smoothing", curve=RUNGE, curve_axes=("<b>t</b>", "$v$"), lam_smooth=0, show_plain=True)
    assert from_link(dict(parse_qsl(views.frame(chosen).link)), "interpolation") == (chosen, "")


def test_the_sweeps_match_leaving_each_point_out_by_brute_force():
    x, y = np.transpose(curve.EXAMPLE)
    (condition,), (errors,), lambdas = (chart.figure["data"] for chart in numerics("curve")[1])

    def left_out(gamma, lam):
        return np.sqrt(np.mean(np.square(truths.leave_one_out(x[:, None], y, gamma, lam), dtype=float)))

    by_gamma = np.column_stack([condition["x"], condition["y"], errors["y"]])
    assert by_gamma[[0, -1], 0] == pytest.approx([1000, 0.001])
    for gamma, digits, error in by_gamma[::6]:
        assert error == pytest.approx(left_out(gamma, 0), rel=1e-5)
        if gamma > 0.1:
            Phi = np.exp(-gamma * np.subtract.outer(x, x) ** 2)
            assert digits == pytest.approx(np.log10(np.linalg.cond(Phi)), abs=0.3)
    by_lambda = np.column_stack([lambdas[0]["x"], *(trace["y"] for trace in lambdas)])
    for lam, *errors in by_lambda[12:21:4].tolist():
        assert errors == pytest.approx([left_out(5, lam), left_out(100, lam)])


def test_the_numerics_name_their_gaps_and_condition_numbers_beyond_float64():
    text, charts = numerics("curve", curve=[(0, 1), (0, -1), (0.5, 0)])
    assert "The gaps are" in text
    assert np.isnan(charts[0].figure["data"][0]["y"]).all()
    text, _ = numerics("curve", curve=RUNGE, gamma_small=1e-36, gamma_large=100)
    assert "The gaps are" not in text
    assert re.search("the condition number of Φ is .*10[²³].., and h comes from", text)


def test_the_numerics_fill_in_over_several_turns():
    scheduler, counts = Scheduler(seconds=1e-9), []

    def finished():
        with scheduler.turn():
            charts = numerics("smoothing", curve=[(0, 0.31), (0.4, 0.2), (0.7, 1)])[1]
        counts.append(np.isfinite(charts[0].figure["data"][0]["y"]).sum())
        return not any(chart.pending for chart in charts)

    assert any(finished() for _ in range(99))
    assert counts[:3] == [1, 2, 3]
    assert counts[-1] == 25


def test_the_surface_is_cut_at_its_ceiling_and_keeps_names_as_text():
    fields = {**SALARIES, "standardise": True, "axes": ("<b>age</b>", "salary"), "gamma_small": 0.1}
    solid = views.frame(scene("surface", **fields)).chart.figure["solid"]
    heights = solid["parts"][0]["xyz"][..., 2]
    assert (heights.min(), heights.max()) == (-3, 3)
    np.testing.assert_allclose(solid["parts"][2]["xyz"][:, 1], AGES[AGES[:, 0] > 40, 1])
    assert solid["axes"][0]["name"].startswith("<b>age</b>")  # A canvas reads no markup.


def check(frame, trouble):
    """A picture, or one line that names the trouble."""
    encode({"frame": frame})
    if trouble:
        (line,) = warnings(frame)
        assert trouble in line
    else:
        assert frame.caption
        assert not warnings(frame)
    assert "not a number" not in text_of(frame)


@pytest.mark.parametrize("tab", PLANE_TABS)
@pytest.mark.parametrize(
    ("fields", "trouble"),
    [
        ({"data": "blank"}, "empty"),
        ({"points": [(0, 0)], "labels": [1], "classes": ("<b>x</b>", "y")}, "class <b>x</b>"),
        ({"points": [(0, 0), (1, 1)]}, "no labels"),
        ({"points": [(0, 0), (1, 1), (0.5, 0)], "labels": [1, -1, 0]}, ""),
        ({"points": [(0, 0), (0, 0), (1, 1)], "labels": [1, 1, -1]}, ""),
        ({"points": [(n / 4, n / 4) for n in range(4)], "labels": [1, -1, 1, -1]}, ""),
        ({"points": [(1e8, 1e8), (1e8 + 1, 1e8), (1e8, 1e8 + 1)], "labels": [1, -1, 1]}, ""),
        ({"data": "wave", "N": 10_000}, "at most 500 points"),
        ({"gamma_small": 1e36, "gamma_large": 1e36, "gamma_basis": 1e36}, ""),
        ({"N": 10, "gamma_small": 1e-36, "gamma_basis": 1e-36}, ""),
        (SALARIES, ""),
        ({**SALARIES, "standardise": True}, ""),
    ],
)
def test_awkward_points_in_the_plane_get_a_picture_or_one_line(tab, fields, trouble):
    check(draw(tab, **fields, show_plain=True), trouble)


@pytest.mark.parametrize("tab", PLANE_TABS)
def test_one_place_with_both_labels_cannot_be_interpolated_but_can_vote(tab):
    frame = draw(tab, points=[(0.5, 0), (0.5, 0), (1, 1)], labels=[1, -1, 1])
    check(frame, "" if tab == "basis" else "(0.5, 0)")


@pytest.mark.parametrize("tab", LINE_TABS)
@pytest.mark.parametrize(
    ("fields", "trouble"),
    [
        ({"curve": []}, "empty"),
        ({"curve": [(0, 0)]}, ""),
        ({"curve": [(0, 0), (0.5, 0)]}, ""),
        ({"curve": [(3, 7), (3, 7)], "curve_axes": ("", "")}, ""),
        ({"curve": [(0, 1), (0, -1)], "lam_smooth": 0}, "two values"),
        ({"curve": [(-1e15, 1e15), (1e15, -1e15), (0, 1e-300)]}, ""),
        ({"curve": [(50, 1), (60, 2)], "curve_window": (0, 1, 0, 1)}, ""),
        ({"gamma_small": 1e-36, "gamma_large": 1e36, "gamma_smooth": 1e-36, "lam_smooth": 0}, ""),
        ({"gamma_smooth": 1e36, "lam_smooth": 1e12}, ""),
    ],
)
def test_awkward_points_on_the_line_get_a_picture_or_one_line(tab, fields, trouble):
    check(draw(tab, **fields, show_plain=True), trouble)


def test_smoothing_asks_again_while_a_worker_is_at_the_curve_for_no_smoothing(monkeypatch):
    monkeypatch.setattr(fits, "PATIENCE", 1e-9)  # Only the curve for λ = 0 needs more digits than float64's.
    with Scheduler(seconds=0).turn():
        frame = draw("smoothing", gamma_smooth=1e-30)
    assert frame.pending
    assert len(layer(frame, "curve").xy)


def test_cylinders_whose_votes_tie_are_told_from_those_that_give_none():
    frame = draw("basis", points=[(-0.25, 0), (0.25, 0)], labels=[1, -1], gamma_basis=4 * np.log(2))
    lens = 0.25 * (2 * np.pi / 3 - np.sqrt(3) / 2)  # of two discs of radius ½ whose centers are ½ apart
    silent, tied = (float(share) / 100 for share in re.findall(r"([\d.]+)%", frame.caption))
    assert (silent, tied) == pytest.approx((1 - (np.pi / 2 - lens) / 2.3**2, lens / 2.3**2), abs=0.004)
