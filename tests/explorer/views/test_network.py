from decimal import Decimal
from functools import partial

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.linear_model import Ridge

from explorer import views
from explorer.compute.jobs import Scheduler
from explorer.datasets.plane import plane_of
from explorer.scene import DEFAULT
from explorer.views.network import learning, model, neural, numerics

WAVE = plane_of(DEFAULT)


def scene(tab, **fields):
    return views.shown(DEFAULT.edited({"view": "network", "tab": tab, **fields}))


def draw(tab, **fields):
    return views.frame(scene(tab, **fields))


def layers(frame, panel=0):
    return {layer.name: layer for layer in frame.panels[panel].layers}


def read(words):
    return np.array([float(word.replace("−", "-").replace(",", "")) for word in words])


def bumps(X, centers, gamma=1.5):
    return np.exp(-gamma * cdist(X, centers, "sqeuclidean"))


def peer(centers, gamma=1.5, lam=0.0, bias=True):
    return Ridge(lam, fit_intercept=bias, solver="svd").fit(bumps(WAVE.X, centers, gamma), WAVE.y)


def on_line(layer):
    return layer.xy[~np.isnan(layer.xy[:, 0])]


@pytest.mark.parametrize(("lam", "bias"), [(0, True), (0, False), (2, True), (2, False)])
def test_the_weights_on_show_are_scikit_learns_wherever_a_center_is_dragged(lam, bias):
    drawn = layers(draw("weights", centers=[(1.1, 1.1)], network_lam=lam, network_bias=bias))
    centers = drawn["centers"].xy
    assert centers[0].tolist() == [1.1, 1.1]
    np.testing.assert_array_equal(centers[1:], layers(draw("weights"))["centers"].xy[1:])
    ridge = peer(centers, lam=lam, bias=bias)
    np.testing.assert_allclose(read(drawn["weights"].words), ridge.coef_, rtol=0.05)
    np.testing.assert_array_equal(drawn["centers"].style, ridge.coef_ > 0)
    np.testing.assert_allclose(
        ridge.predict(bumps(on_line(drawn["network-boundary"]), centers)), 0, atol=0.002
    )


def test_a_width_is_drawn_where_its_bump_is_half_as_high():
    drawn = layers(draw("weights", K=1, gamma=4))
    np.testing.assert_allclose(bumps(on_line(drawn["widths"]), drawn["centers"].xy, 4), 0.5)


def test_the_heat_map_holds_every_row_of_phi():
    frame = draw("matrix", K=5)
    values, Phi = layers(frame, 1)["phi"].values, bumps(WAVE.X, layers(frame)["centers"].xy)
    block = values[values.any(axis=1)][:, values.any(axis=0)]
    rows = np.unique(block[:, 20::40], axis=0)
    np.testing.assert_allclose(rows, np.unique(Phi, axis=0), rtol=1e-6)


def test_too_many_rows_are_thinned_out_and_the_page_says_so():
    assert "200 of the 500 rows" in draw("matrix", N=500).panels[0].notes[0].text


@pytest.mark.parametrize("K", [9, 20])
def test_the_diagrams_pulls_add_up_to_the_signal_at_the_probe(K):
    frame = draw("diagram", K=K, gamma=5, probe=[(0.6, -0.2)])
    centers, diagram = layers(frame)["centers"].xy, layers(frame, 1)
    signal = peer(centers, 5).predict(bumps([(0.6, -0.2)], centers, 5))[0]
    assert read(diagram["sum"].words) == pytest.approx(signal, abs=0.005)
    pulls = read(diagram["column-4"].words)
    assert pulls.sum() == pytest.approx(signal, abs=0.005 * len(pulls))  # Each is rounded to two decimals.
    assert frame.caption.endswith("the answer is −1.")


def test_the_diagram_goes_from_distances_to_activations():
    frame = draw("diagram", probe=[(0.6, -0.2)])
    distances, diagram = cdist([(0.6, -0.2)], layers(frame)["centers"].xy)[0], layers(frame, 1)
    np.testing.assert_allclose(read(diagram["column-1"].words[:-1]), distances, rtol=0.05)
    np.testing.assert_allclose(read(diagram["column-2"].words[:-1]), np.exp(-1.5 * distances**2), atol=0.005)


def test_learning_from_narrow_bumps_widens_them_and_lowers_e_out():
    start, end = (read([row[1], row[4].rstrip("%")]) for row in draw("learning").tables[0].rows)
    assert start[0] == 50
    assert end[0] < 2
    assert start[1] > 25
    assert end[1] < 8


def test_the_path_returns_to_the_curve_each_time_that_w_is_solved():
    shown = scene("learning")
    centers, path, curve = model.layout_of(shown).centers, path_of(shown), curve_of(shown)
    for gamma, error, _ in [*path[:12:2], *curve[10::5]]:
        residuals = peer(centers, gamma).predict(bumps(WAVE.X, centers, gamma)) - WAVE.y
        assert error == pytest.approx(residuals @ residuals)
    assert (np.diff(path[:, 1]) < 0).all()
    traces = draw("learning", step=5).chart.figure["data"]
    np.testing.assert_array_equal([traces[1]["y"], traces[4]["y"]], path[:6, 1:].T)


def charted(shown, n):
    """Rows of γ, the squared error and E_out along one line of the chart."""
    traces = views.frame(shown).chart.figure["data"]
    return np.column_stack([traces[n]["x"], traces[n]["y"], traces[n + 3]["y"]])


curve_of, path_of = partial(charted, n=0), partial(charted, n=1)


def test_one_gamma_for_each_center_ends_below_the_best_shared_one():
    shown = scene("learning", gamma_per_center=True)
    assert path_of(shown)[-1, 1] < curve_of(shown)[:, 1].min()
    assert " to " in views.frame(shown).tables[0].rows[1][1]


def test_a_stall_is_called_a_stall():
    shown = scene("learning", data="moons", gamma_start=0.1)
    assert views.frame(shown).caption.startswith("Stalled")
    assert curve_of(shown)[:, 1].min() < 0.9 * path_of(shown)[-1, 1]


def test_a_drag_goes_back_to_the_start_and_so_needs_no_learning(monkeypatch):
    frame = draw("learning")
    monkeypatch.delattr(learning, "learn_gamma")
    for patch in (frame.controls[0].also, frame.controls[1].also, *frame.own.values()):
        assert (
            views.frame(scene("learning", gamma_start=7.7, step=patch["step"]), draft=True).timeline.at == 0
        )


def test_a_slow_neural_network_is_left_to_a_worker_while_the_rest_is_drawn():
    with Scheduler(seconds=0, inline_seconds=0).turn():
        frame = draw("neural", neural_seed=12345)
    assert frame.pending
    assert "network-boundary" in layers(frame)
    assert "neural-boundary" not in layers(frame, 1)


def test_a_bump_ends_in_a_circle_and_a_tanh_unit_in_a_straight_line():
    frame = draw("neural", unit=3)
    rbf, tanh = layers(frame), layers(frame, 1)
    np.testing.assert_allclose(bumps(on_line(rbf["unit-edge"]), rbf["centers"].xy[[2]]), 0.5)
    network = neural.trained(plane_of(scene("neural")), 9, 0).model
    edge = on_line(tanh["unit-edge"])
    assert len(edge)
    np.testing.assert_allclose(network.activations(edge)[:, 2], 0, atol=1e-9)
    np.testing.assert_allclose(network.decision_function(on_line(tanh["neural-boundary"])), 0, atol=0.005)


def test_the_numerics_give_the_rank_and_the_condition_number():
    singular = np.linalg.svd(bumps(WAVE.X, model.layout_of(DEFAULT).centers), compute_uv=False)
    report = numerics.report(scene("weights", network_bias=False))[0].text
    assert f"100 × 9, and has rank 9. Its condition number is {singular[0] / singular[-1]:.0f}." in report
    assert "the shortest is drawn" in numerics.report(scene("weights", centers=[(0, 0), (0, 0)]))[0].text


def test_with_a_ridge_the_numerics_do_not_call_the_weights_arbitrary():
    report = numerics.report(scene("weights", centers=[(0, 0), (0, 0)], network_lam=0.1))[0].text
    assert "has rank 9" in report
    assert "λ settles the weights" in report
    assert "the shortest" not in report


@pytest.mark.parametrize(("gamma", "advice"), [(0.05, "Raise γ"), (1000, "Lower γ")])
def test_large_weights_are_blamed_on_their_true_cause(gamma, advice):
    assert advice in views.frame(DEFAULT.edited({"view": "network", "gamma": gamma})).instruction


@pytest.mark.parametrize("fields", [{}, {"gamma": 0.3}, {"gamma": 0.03}, {"gamma": 0.3, "K": 20}])
def test_the_diagrams_pulls_add_up_as_printed(fields):
    frame = draw("diagram", **fields)
    drawn = layers(frame, 1)
    *pulls, total = (
        Decimal(each.replace("−", "-")) for each in (*drawn["column-4"].words, *drawn["sum"].words)
    )
    assert sum(pulls) == total
    assert drawn["sum"].words[0] in frame.caption


def test_a_press_on_the_diagrams_plane_moves_the_probe():
    before = draw("diagram")
    tool = before.tools[0]  # the one in hand
    after = draw("diagram", **{tool.field: [(0.5, -0.25)]})
    assert (tool.action, layers(after)["probe"].xy.tolist()) == ("place", [[0.5, -0.25]])
    assert after.caption != before.caption


def test_learning_says_that_it_ignores_lambda_and_the_bias():
    plain, changed = draw("learning"), draw("learning", network_bias=False, network_lam=0.5)
    assert (plain.notes, plain.tables) == ([], changed.tables)
    assert "ignores λ and the bias" in changed.notes[0].text


@pytest.mark.parametrize("bias", [True, False])
def test_b_is_shown_only_with_the_bias_on(bias):
    frame = draw("matrix", network_bias=bias)
    assert ("Φw + b" in layers(frame, 1)["headings"].words) == ("- b" in frame.formulas[1][1]) == bias
