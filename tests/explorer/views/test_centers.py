import numpy as np
import pytest
from scipy.spatial import ConvexHull
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.linear_model import LinearRegression
from sklearn.metrics import silhouette_score

from core.samples import MINUS_BLOBS, PLUS_BLOBS, sample
from explorer import views
from explorer.datasets.plane import plane_of
from explorer.scene import DEFAULT
from explorer.views.centers import elbow, error, placing, runs
from explorer.views.parts.words import number

BLOB_MIDDLES = [*PLUS_BLOBS, *MINUS_BLOBS]
# Two starts share the last blob, so one center is left to serve two blobs.
STUCK = [(-0.3, 0.4), *PLUS_BLOBS[1:], MINUS_BLOBS[1], (0.55, -0.4), (0.7, -0.4)]


def scene(tab, **fields):
    return DEFAULT.edited({"view": "centers", "tab": tab, **fields})


def draw(tab, **fields):
    return views.frame(scene(tab, **fields))


def layers(frame, panel=0):
    return {layer.name: layer for layer in frame.panels[panel].layers}


def objective(X, centers):
    return cdist(X, centers, "sqeuclidean").min(axis=1).sum()


def test_the_five_stages_hide_the_labels_and_bring_them_back():
    stages = draw("stages").controls[0].options
    frames = [draw("stages", **patch) for _, patch in stages]
    assert [frame.controls[0].selected for frame in frames] == [0, 1, 2, 3, 4]
    points = [layers(frame)["points"] for frame in frames]
    shapes = [len(set(each.style % len(each.shapes))) for each in points]
    assert shapes == [2, 1, 1, 1, 2]
    assert ["centers" in layers(frame) for frame in frames] == [False, False, True, True, True]
    assert ["cells" in layers(frame) for frame in frames] == [False, False, False, True, True]


def test_the_last_stage_is_scikit_learns_clustering_and_counts_its_mixed_clusters():
    X, y = (frame := draw("stages")).own["points"]["points"], frame.own["points"]["labels"]
    peer = KMeans(9, init=layers(draw("stages", step=2))["centers"].xy, tol=0).fit(X)
    np.testing.assert_allclose(layers(frame)["centers"].xy, peer.cluster_centers_)
    mixed = sum(len(set(y[peer.labels_ == k])) == 2 for k in range(9))
    assert f"Clusters are not classes: {mixed} of 9" in frame.caption


@pytest.mark.parametrize("step", [3, 4, 5, None])
def test_every_point_lies_in_the_cell_of_its_own_tint(step):
    drawn = layers(draw("stages", points=sample("wave", 100)[0].tolist(), step=step))
    points = drawn["points"]
    for xy, style in zip(points.xy, points.style, strict=True):
        cell = drawn[f"cells-{points.colors[style % len(points.colors)]}"].xy[:-1]
        assert (ConvexHull(cell).equations @ [*xy, 1] < 1e-12).all()


def test_the_chart_shows_the_objective_only_as_far_as_the_timeline():
    run = runs.run_of(scene("stages"))
    line, assigns, moves = draw("stages", step=6).chart.figure["data"]
    assert (list(assigns["x"]), list(moves["x"])) == ([1, 3], [2, 4])
    assert line["y"][3] == pytest.approx(objective(run.steps.X, run.steps.trails[1]))
    assert not len(draw("stages", step=0).chart.figure["data"][0]["x"])


@pytest.mark.parametrize(("starts", "stuck"), [(BLOB_MIDDLES, False), (STUCK, True)])
def test_starts_placed_by_hand_decide_whether_lloyd_gets_stuck(starts, stuck):
    placed = scene("starts", data="blobs", starts=starts, starts_by_hand=True)
    outcome, X = placing.outcome_of(placed), plane_of(placed).points
    assert outcome.model.objective == pytest.approx(KMeans(6, init=np.array(starts), tol=0).fit(X).inertia_)
    assert outcome.best == pytest.approx(KMeans(6, n_init=20, random_state=0).fit(X).inertia_)
    assert outcome.stuck == ("Stuck" in views.frame(placed).caption) == stuck


def test_a_start_far_from_the_points_is_shown_as_empty():
    frame = draw("starts", starts=[*BLOB_MIDDLES, (1.1, -1.1)], starts_by_hand=True)
    assert layers(frame)["empty-centers"].xy.tolist() == [[1.1, -1.1]]
    assert [note.text for note in frame.notes] == ["1 center ended with no points."]


def test_by_hand_begins_with_no_starts_and_asks_for_them():
    frame = draw("starts", **placing.BY_HAND)
    assert not len(layers(frame)["starts"].xy)
    assert "place the starts" in frame.instruction


def test_the_blobs_example_has_six_centers_until_another_K_is_chosen():
    slider = draw("starts").controls[1]
    assert slider.value == 6
    assert draw("starts", **slider.also, K=9).controls[1].value == 9
    assert draw("starts", K=4).controls[1].value == 4
    assert draw("starts", data="blobs").controls[1].value == 9


@pytest.mark.parametrize("init", ["points", "uniform", "k-means++"])
def test_replaying_a_minimum_opens_the_same_run(init):
    frame = draw("minima", init=init)
    X, found = layers(frame)["points"].xy, []
    for n, panel in enumerate(frame.panels):
        centers = layers(frame, n)["centers"].xy
        replayed = views.frame(scene("minima", init=init).edited({**panel.controls[0].patch, "step": None}))
        np.testing.assert_array_equal(layers(replayed)["centers"].xy, centers)
        found.append(objective(X, centers))
        assert float(panel.title.split()[-1]) == pytest.approx(found[-1], rel=1e-3)
    assert found == sorted(found)


def test_a_click_on_the_scatter_loads_a_run_with_that_objective_and_error():
    picks = draw("error").panels[1].picks
    fresh, labels = sample("wave", 40_000, seed=99)
    for n in (0, 17, 39):
        loaded = scene("error", starts=STUCK).edited({name: each[n] for name, each in picks.values.items()})
        plane, centers = plane_of(loaded), layers(views.frame(loaded))["centers"].xy
        Phi, fresh_Phi = (np.exp(-1.5 * cdist(X, centers, "sqeuclidean")) for X in (plane.X, fresh))
        wrong = np.sign(LinearRegression().fit(Phi, plane.y).predict(fresh_Phi)) != labels
        assert picks.xy[n, 0] == pytest.approx(objective(plane.X, centers))
        assert picks.xy[n, 1] == pytest.approx(100 * wrong.mean(), abs=0.4)


def test_on_the_example_the_best_clustering_does_not_classify_best():
    errors = error.trials_of(scene("error")).errors
    assert errors.min() < errors[0] - 0.01
    assert "need not classify best" in draw("error").caption


def test_points_with_no_generator_are_scored_on_themselves():
    X, y = sample("moons", 40)
    frame = draw("error", points=X.tolist(), labels=y.astype(int).tolist())
    assert "validation error" in frame.caption
    assert frame.panels[1].axes[1] == "validation error, %"


def test_held_out_rows_are_named_for_their_present_use_although_the_runs_are_remembered():
    for choose_by, name in (("test", "test error"), ("held_out", "validation error")):
        frame = draw("error", data="irises", K=3, choose_by=choose_by)
        assert name in frame.caption
        assert frame.panels[1].axes[1] == f"{name}, %"


def test_the_objective_against_K_bends_at_the_number_of_blobs():
    found = np.array([run.objective for run in elbow.runs_of(views.shown(scene("elbow")))[0]])
    X = layers(draw("elbow"))["points"].xy
    assert found[0] == pytest.approx(len(X) * X.var(axis=0).sum())
    assert found[5] == pytest.approx(KMeans(6, n_init=20, random_state=0).fit(X).inertia_)
    assert np.diff(np.log(found), 2).argmax() + 2 == 6


def test_the_starts_tools_keep_K_at_their_number_and_other_starts_keep_that_K():
    by_hand = draw("starts", starts=BLOB_MIDDLES[:4], starts_by_hand=True, K=3, data="blobs")
    assert [tool.count for tool in by_hand.tools] == ["K", "K"]
    for patch in (by_hand.controls[0].options[3][1], by_hand.timeline.restart.patch):
        assert (patch["K"], patch["starts"]) == (4, ())


def best_titles(**fields):
    """The best objective, as each tab gives it."""
    return [
        draw("elbow", **fields).panels[1].title.split()[-1],
        draw("starts", **fields).tables[0].rows[0][3],
        draw("minima", **fields).panels[0].title.split()[-1],
        number(layers(draw("error", **fields), 1)["best-clustering"].xy[0, 0], 4),
    ]


@pytest.mark.parametrize(
    ("data", "K"), [("blobs", 6), ("blobs", 11), ("blobs", 15), ("wave", 9), ("moons", 13)]
)
def test_every_tab_has_the_same_best_clustering_within_1_percent_of_scikit_learns(data, K):
    (best,) = set(best_titles(data=data, K=K))
    X = plane_of(scene("elbow", data=data)).points
    assert float(best) <= 1.01 * KMeans(K, n_init=50, random_state=0).fit(X).inertia_


def test_a_best_clustering_that_no_plain_run_found_can_be_replayed_and_picked():
    minima, scatter = draw("minima", K=11), draw("error", data="blobs", K=11).panels[1]
    assert "longer search" in minima.caption
    picked = {name: values[0] for name, values in scatter.picks.values.items()}
    for patch in (minima.panels[0].controls[0].patch, picked):
        replayed = views.frame(scene("starts").edited({**patch, "step": None}))
        np.testing.assert_array_equal(layers(replayed)["centers"].xy, layers(minima)["centers"].xy)


@pytest.mark.slow
def test_31_clear_clusters_bend_at_31_and_have_their_best_silhouette_there():
    middles = np.array([(x, y) for x in range(6) for y in range(6)])[:31]
    X = np.repeat(middles, 20, axis=0) + np.random.default_rng(0).normal(0, 0.1, (620, 2))
    frame = draw("elbow", points=X.tolist(), K=31)
    assert np.diff(np.log(layers(frame, 1)["objectives"].xy[:, 1]), 2).argmax() + 2 == 31
    assert frame.panels[2].notes[0].text == "Highest at K = 31."


def test_the_silhouette_is_scikit_learns():
    frame = draw("elbow")
    X, centers = layers(frame)["points"].xy, layers(frame)["centers"].xy
    expected = silhouette_score(X, cdist(X, centers).argmin(axis=1))
    assert layers(frame, 2)["chosen"].xy[0] == pytest.approx([6, expected])


@pytest.mark.parametrize(
    "place",
    [
        ("compare", ""),
        ("centers", "error"),
        *(("network", tab) for tab in views.VIEWS["network"]),
        ("experiments", "curves"),
    ],
)
def test_an_empty_center_is_marked_wherever_centers_are_drawn(place):
    fields = {"data": "blobs", "starts": [*BLOB_MIDDLES, (1.1, -1.1)], "K": 7}
    frame = views.frame(DEFAULT.edited({"view": place[0], "tab": place[1], **fields}), draft=True)
    marked = [each.xy for panel in frame.panels for each in panel.layers if each.name == "empty-centers"]
    assert np.vstack(marked).tolist() == [[1.1, -1.1]]
