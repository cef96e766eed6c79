"""What the decks' slides show and say, against the numbers."""

import re

import numpy as np
import pytest

from explorer import views
from explorer.answers import latex
from explorer.datasets.plane import plane_of
from explorer.lessons import drawn, library
from explorer.views.centers import runs
from explorer.views.parts import shared_fits
from tests.explorer.views.svm_frames import layer, numbers, places

RBF, SVM = library()["radial-basis-functions"], library()["support-vector-machines"]


def points_of(slide):
    plane = plane_of(views.shown(slide.scene))
    return plane.X, plane.y


def formulas(slide):
    own = dict(views.frame(slide.scene).formulas) if slide.scene else {}
    return " ".join(each.tex or own[each.title] for each in slide.written.formulas)


def cross(a, b):
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


@pytest.mark.parametrize("deck", [RBF, SVM], ids=["rbf", "svm"])
def test_every_formula_of_a_deck_is_typeset(deck):
    slides = [slide for step in deck.steps for slide in step.slides]
    assert [fault for slide in slides if (fault := latex.of_slide(deck, slide, "")[2])] == []


def test_a_fan_of_lines_with_no_error_comes_before_any_formula():
    slide = SVM.steps[0].builds[0]
    (X, y), ends = points_of(slide), places(views.frame(slide.scene), "fan").reshape(-1, 2, 2)
    along = ends[:, 1] - ends[:, 0]
    sides = np.sign(cross(along[:, None], X - ends[:, :1])) * y
    assert (np.abs(sides.sum(axis=1)) == len(y)).all()
    assert len(ends) >= 7
    assert np.ptp(np.degrees(np.arctan(along[:, 1] / along[:, 0]))) > 50
    assert "fan" in slide.written.layers
    assert slide.written.formulas == slide.written.readouts == ()


def test_w_is_at_right_angles_towards_plus_and_r_is_the_least_distance():
    slide = SVM.steps[1].builds[-1]
    frame, (X, y) = views.frame(slide.scene), points_of(slide)
    (start, end), (base, tip) = places(frame, "own-line"), places(frame, "w")
    assert (end - start) @ (tip - base) == pytest.approx(0, abs=1e-9)
    distances = y * ((X - base) @ (tip - base)) / np.linalg.norm(tip - base)
    assert numbers(layer(frame, "r-label").words[0]) == pytest.approx([distances.min()], abs=0.005)
    assert {"w", "w-label", "own-margin", "r-label"} <= set(slide.written.layers)


def test_the_widest_band_rests_on_its_ringed_points_alone():
    scene = SVM.steps[2].scene
    ringed, (X, y) = places(frame := views.frame(scene), "support-vectors"), points_of(SVM.steps[2])
    kept = (X[:, None] == ringed).all(axis=2).any(axis=1)
    alone = views.frame(scene.edited({"points": X[kept], "labels": y[kept].astype(int)}))
    assert places(alone, "widest-line") == pytest.approx(places(frame, "widest-line"))


def test_the_lagrangian_comes_first_and_the_table_of_inner_products_gives_the_dual():
    step = SVM.steps[3]
    assert step.scene is None
    assert r"\mathcal{L}" in formulas(step)
    slide = step.builds[2]
    (X, y), svm = points_of(slide), drawn.svm(slide.scene).model
    products = np.reshape(numbers(" ".join(layer(views.frame(slide.scene), "products", 1).words)), (6, 6))
    assert products == pytest.approx(X @ X.T)
    pulls = svm.alpha * y
    assert svm.alpha.sum() - pulls @ products @ pulls / 2 == pytest.approx(svm.norm**2 / 2)
    assert (pulls @ X, pulls.sum()) == (pytest.approx(svm.w), pytest.approx(0, abs=1e-9))
    assert r"x_n \cdot x_m" in formulas(slide)


def test_k_centers_shows_nothing_that_lloyds_algorithm_has_moved():
    every, *few = RBF.steps[5].slides
    assert len(places(views.frame(every.scene), "centers")) == len(points_of(every)[0])
    for slide in few:
        run = runs.run_of(views.shown(slide.scene))
        assert places(views.frame(slide.scene), "centers") == pytest.approx(run.steps[0].centers)
        assert "timeline" not in slide.written.controls


def test_centers_and_support_vectors_stand_side_by_side_before_any_boundary():
    apart, together, whole = RBF.steps[7].slides
    sides = [side.layers for side in apart.written.side_by_side]
    assert sides == [("points", "centers"), ("points", "support-vectors")]
    assert (together.written.layers, whole.written.layers) == (("points", "centers", "support-vectors"), None)
    (X, y), svm = points_of(apart), shared_fits.svm(views.shown(apart.scene)).model
    to_other_class = np.array(
        [np.linalg.norm(X[y != label] - x, axis=1).min() for x, label in zip(X, y, strict=True)]
    )
    assert np.mean(to_other_class[svm.support] < np.median(to_other_class)) > 0.75


def test_the_weights_are_plain_least_squares_with_no_lambda_and_no_b():
    for slide in RBF.steps[8].slides:
        assert not re.search(r"lambda|\bb\b", formulas(slide))
    (X, y), network = points_of(slide), drawn.network(views.shown(slide.scene)).model
    Phi = network.activations(X)
    assert network.weights == pytest.approx(np.linalg.inv(Phi.T @ Phi) @ Phi.T @ y)


def test_the_area_of_squared_derivatives_is_the_roughness_and_a_higher_price_shrinks_it():
    def areas(slide):
        panel = views.frame(slide.scene).panels[1]
        found = [abs(cross(band.xy, np.roll(band.xy, 1, axis=0)).sum()) / 2 for band in panel.layers]
        assert numbers(panel.title) == pytest.approx([sum(found)], rel=0.005)
        return found

    rough, smooth = map(areas, RBF.steps[13].slides[:2])
    assert sum(smooth) < sum(rough) / 10
    assert smooth[-1] < rough[-1] / 100
    assert r"\int" in formulas(RBF.steps[13])
