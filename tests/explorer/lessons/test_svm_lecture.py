"""What the SVM deck's slides say, against the numbers."""

from functools import partial

import numpy as np
import pytest
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from core.features import quadratic_features
from explorer import views
from explorer.lessons import drawn
from explorer.views.kernels import bowl, lift, matrix
from explorer.views.parts import shared_fits
from tests.explorer.lessons import slides
from tests.explorer.lessons.slides import cross, points_of
from tests.explorer.views.svm_frames import layer, numbers, places

about = partial(slides.about, "svm-lecture")


def svm_of(scene):
    return drawn.svm(scene).model


def distances(ends, X, y):
    """From each line to each point, and positive on the side of the point's class."""
    along = ends[:, 1] - ends[:, 0]
    signed = cross(along[:, None], X - ends[:, :1]) * y / np.linalg.norm(along, axis=1)[:, None]
    return signed * np.sign(signed.sum(axis=1))[:, None]


def room(scene, name):
    return distances(places(views.frame(scene), name).reshape(-1, 2, 2), *points_of(scene)).min(axis=1)


@about("Which line is best?", "The one with the most room")
def test_no_line_of_the_fan_errs_and_none_has_more_room_than_the_answer(scenes):
    fan, (widest,) = room(scenes[0], "fan"), room(scenes[1], "widest-line")
    assert len(fan) >= 7
    assert 0 < fan.min() < widest / 3
    assert fan.max() <= widest + 1e-9


@about("The margin")
def test_w_is_at_right_angles_towards_plus_and_r_is_the_least_distance(scenes):
    frame, (X, y) = views.frame(scenes[-1]), points_of(scenes[-1])
    (start, end), (base, tip) = places(frame, "own-line"), places(frame, "w")
    assert (end - start) @ (tip - base) == pytest.approx(0, abs=1e-9)
    r = (y * ((X - base) @ (tip - base))).min() / np.linalg.norm(tip - base)
    assert numbers(layer(frame, "r-label").words[0]) == pytest.approx([r], abs=0.005)


@about("The widest margin")
def test_the_wider_band_is_that_of_libsvms_shortest_w(scenes):
    w = SVC(kernel="linear", C=1e9, tol=1e-9).fit(*points_of(scenes[0])).coef_
    assert room(scenes[0], "widest-line") == pytest.approx(1 / np.linalg.norm(w), rel=1e-5)
    assert room(scenes[0], "own-line") < room(scenes[0], "widest-line")


@about("The Lagrangian and the dual")
def test_the_table_holds_inner_products_and_these_give_the_dual_its_value(scenes):
    (X, y), svm, frame = points_of(scenes[0]), svm_of(scenes[0]), views.frame(scenes[0])
    listed = X[[int(each) - 1 for each in layer(frame, "row-names", 1).words]]
    assert numbers(" ".join(layer(frame, "products", 1).words)) == pytest.approx((listed @ listed.T).ravel())
    pulls = svm.alpha * y
    assert svm.alpha.sum() - pulls @ X @ X.T @ pulls / 2 == pytest.approx(svm.norm**2 / 2)
    assert (pulls @ X, pulls.sum()) == (pytest.approx(svm.w), pytest.approx(0, abs=1e-9))


@about("The KKT conditions")
def test_the_written_alphas_are_0_beyond_the_margin_and_the_others_give_w_and_b(scenes):
    (X, y), svm = points_of(scenes[-1]), svm_of(scenes[-1])
    alpha = np.array(numbers(" ".join(layer(views.frame(scenes[-1]), "alphas").words)))
    assert (y * svm.decision_function(X) > 1 + 1e-6).tolist() == (alpha == 0).tolist()
    assert np.mean(alpha == 0) > 0.5
    assert (alpha * y) @ X == pytest.approx(svm.w, abs=0.05)
    assert (y - X @ svm.w)[alpha > 0] == pytest.approx(svm.bias)


@about("Only the support vectors", "It stays where it is")
def test_deleting_nine_points_leaves_the_line(scenes):
    before, after = map(svm_of, scenes)
    assert (len(before.alpha), len(after.alpha)) == (12, 3)
    assert (*after.w, after.bias) == pytest.approx((*before.w, before.bias))


@about("Slack")
def test_one_stray_point_shrinks_the_hard_margin_and_a_small_C_lets_many_in(scenes):
    hard, soft, _, softer = map(svm_of, scenes)
    without = svm_of(views.shown(slides.step_of("svm-lecture", "The KKT conditions").scene))
    assert len(hard.alpha) == len(without.alpha) + 1
    assert hard.norm > 4 * without.norm
    assert hard.norm > soft.norm > softer.norm
    assert [np.count_nonzero(each.slack) for each in (hard, soft, softer)] == [0, 2, 5]


@about("From soft to hard", "It narrows")
def test_at_a_C_of_1000_the_hard_margin_is_back(scenes):
    soft, dear = map(svm_of, scenes)
    assert dear.C == 1000
    assert dear.norm > 5 * soft.norm
    assert dear.w == pytest.approx(svm_of(scenes[1].edited({"C": None})).w)


@about("Three kinds of point")
def test_alpha_is_0_beyond_the_margin_C_with_slack_and_between_on_it(scenes):
    (X, y), svm = points_of(scenes[0]), svm_of(scenes[0])
    kind = np.sign((y * svm.decision_function(X) - 1).round(6))
    assert (set(svm.alpha[kind > 0]), set(svm.alpha[kind < 0])) == ({0}, {svm.C})
    assert 0 < svm.alpha[kind == 0].min() <= svm.alpha[kind == 0].max() < svm.C


@about("The hinge loss")
def test_each_points_loss_is_its_slack_and_no_less_than_its_error(scenes):
    margins, losses = places(views.frame(scenes[1]), "charged", 1).T
    assert losses == pytest.approx(svm_of(scenes[1]).slack, abs=1e-6)
    assert (margins < 0).any()
    assert (losses >= (margins <= 0)).all()


@about("Lifting")
def test_the_class_changes_twice_along_x_and_one_line_parts_the_lifted_points(scenes):
    x, y = lift.row_of(scenes[0])
    assert np.count_nonzero(np.diff(y[x.argsort()])) == 2
    assert places(views.frame(scenes[1]), "points") == pytest.approx(np.column_stack([x, x**2]))
    ends = places(views.frame(scenes[2]), "cut")[None]
    assert distances(ends, np.column_stack([x, x**2]), y).min() > 0
    low, high = np.unique(places(views.frame(scenes[3]), "thresholds")[:, 0])
    assert ((low < x) & (x < high)).tolist() == (y > 0).tolist()


@about("The bowl")
def test_no_line_parts_the_rings_and_the_bowl_comes_without_its_cut(scenes):
    (X, y), frame = points_of(scenes[1]), views.frame(scenes[1])
    assert SVC(kernel="linear", C=100).fit(X, y).score(X, y) < 0.8
    surface, inner, _ = frame.chart.figure["solid"]["parts"]
    assert surface["kind"] == "sheet"
    assert inner["xyz"][:, 2] == pytest.approx((X[y > 0] ** 2).sum(axis=1))
    assert [each.name for each in frame.panels[0].layers] == ["points"]


@about("Cutting the bowl", "A circle")
def test_the_boundary_below_is_a_circle(scenes):
    w = bowl.cut_of(scenes[1]).svm.w
    radii = np.linalg.norm(places(views.frame(scenes[1]), "svm-boundary") + w[:2] / (2 * w[2]), axis=1)
    assert np.ptp(radii) < 0.01 * radii.mean()


@about("Flat above, round below")
def test_the_cut_is_the_linear_svm_of_the_lifted_points(scenes):
    X, y = points_of(scenes[0])
    linear = SVC(kernel="linear", C=scenes[0].models.C, tol=1e-9).fit(
        np.column_stack([X, (X**2).sum(axis=1)]), y
    )
    assert bowl.cut_of(scenes[0]).svm.w == pytest.approx(linear.coef_[0], abs=1e-3)


@about("The kernel trick")
def test_each_colours_area_is_one_product_and_together_they_are_the_square(scenes):
    frame, X = views.frame(scenes[-1]), np.array(scenes[-1].kernels.pair)
    tiles = [places(frame, f"tiles-{n}", 1).reshape(-1, 5, 2) for n in range(1, 7)]
    shares = np.array([np.ptp(each, axis=1).prod(axis=1).sum() for each in tiles])
    assert shares * (1 + X[0] @ X[1]) ** 2 == pytest.approx(quadratic_features(X).prod(axis=0))


def test_a_tile_that_counts_as_negative_is_marked():
    scene = slides.step_of("svm-lecture", "The kernel trick").scene.edited({"pair": [(1, 1), (1, -1)]})
    assert len(places(views.frame(scene), "negative-tiles", 1)) == 4 * 5  # q and pq, twice each


@about("A kernel in the dual")
def test_the_kernel_gives_the_svm_of_the_six_coordinates_and_both_kernels_find_the_ring(scenes):
    X, y = points_of(scenes[0])
    Z = quadratic_features(X)
    lifted = SVC(kernel="linear", C=scenes[0].models.C, tol=1e-9).fit(Z, y)
    assert svm_of(scenes[0]).decision_function(X) == pytest.approx(lifted.decision_function(Z), abs=1e-3)
    assert [drawn.svm(scene).errors for scene in scenes] == [0, 0]


@about("Three kernels")
def test_only_the_gaussian_follows_the_moons(scenes):
    line, conic, gaussian = (
        shared_fits.svm(scenes[0], each).e_out for each in ("linear", "polynomial", "gaussian")
    )
    assert gaussian < 0.02 < 0.1 < min(line, conic)


@about("The Gaussian’s γ", "Many more")
def test_with_narrow_bumps_most_points_are_support_vectors(scenes):
    assert [scene.models.gamma for scene in scenes] == [1, 100]
    wide, narrow = (np.mean(svm_of(scene).alpha > 0) for scene in scenes)
    assert wide < 0.2 < 0.5 < narrow


@about("The kernel matrix")
def test_the_table_alone_gives_the_svm_and_has_no_negative_eigenvalue(scenes):
    gram, frame = matrix.matrix_of(scenes[1]), views.frame(scenes[0])
    listed = points_of(scenes[1])[0][[int(each) - 1 for each in layer(frame, "row-names", 1).words]]
    written = numbers(" ".join(layer(frame, "products", 1).words))
    assert written == pytest.approx(rbf_kernel(listed, gamma=scenes[1].models.gamma).ravel(), abs=0.005)
    from_table = SVC(kernel="precomputed", C=scenes[1].models.C, tol=1e-9).fit(gram.K, gram.y)
    signal = shared_fits.svm(scenes[1]).model.decision_function(gram.X)
    assert signal == pytest.approx(from_table.decision_function(gram.K), abs=1e-3)
    assert np.linalg.eigvalsh(gram.K).min() > -1e-12
