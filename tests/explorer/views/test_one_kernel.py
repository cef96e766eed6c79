"""One choice of kernel holds on every tab of Margins and Experiments."""

import numpy as np
import pytest
from sklearn.metrics.pairwise import polynomial_kernel
from sklearn.svm import SVC

from core import Gaussian, Linear, Polynomial
from explorer import views
from explorer.scene import DEFAULT
from explorer.views.experiments import contests
from tests.explorer.views.svm_frames import AWKWARD, check_says_something, layer, numbers, table

SEVEN = [(1, 0), (0, 1), (0, -1), (-1, 0), (0, 2), (0, -2), (-2, 0)]
SIGNS = [-1] * 3 + [1] * 4


def on_margins(tab, **fields):
    return DEFAULT.edited({"view": "margins", "tab": tab, **fields})


def choose(scene, label, title):
    frame = views.frame(scene)
    choice = next(each for each in (frame.tabs, *frame.controls, *frame.more) if each.label == label)
    return scene.edited({**(choice.also or {}), **dict(choice.options)[title]})


def kernel_of(scene):
    return views.tab_of(scene).models["svm"](views.shown(scene)).model.kernel


@pytest.mark.parametrize("by_link", [False, True])
def test_the_seven_points_keep_degree_2_on_primal_and_dual(by_link):
    soft = on_margins("soft", points=SEVEN, labels=SIGNS, C=None, show_products=True)
    soft = soft.edited({"margin_kernel": "polynomial"}) if by_link else choose(soft, "Kernel", "Polynomial")
    frame = views.frame(choose(soft, "Ideas", "Primal and dual"))
    peer = SVC(C=1e8, kernel="poly", degree=2, gamma=1, coef0=1, tol=1e-10).fit(SEVEN, SIGNS)
    total, half, _ = numbers(table(frame, "problems")["Dual, Σα − ½‖w‖²"][0])
    assert total == pytest.approx(2 * half, rel=1e-3)
    assert total == pytest.approx(np.abs(peer.dual_coef_).sum(), rel=1e-3)
    assert not any(note.warning for note in frame.notes)
    assert "K(x_n, x_m)" in dict(frame.formulas)["Dual"]

    listed = np.array(SEVEN)[[int(n) - 1 for n in layer(frame, "row-names", 1).words]]
    products = polynomial_kernel(listed, degree=2, gamma=1, coef0=1)
    assert list(map(float, layer(frame, "products", 1).words)) == products.ravel().tolist()


@pytest.mark.parametrize("tab", ["soft", "support", "dual", "losses"])
def test_a_kernel_chosen_on_one_tab_holds_on_the_others(tab):
    chosen = choose(on_margins(tab, margin_kernel="gaussian", degree=3), "Kernel", "Polynomial")
    others = [chosen.edited({"tab": other}) for other in ("soft", "support", "dual", "losses")]
    assert {kernel_of(each) for each in others} == {Polynomial(3)}


def test_an_old_links_kernel_holds_only_where_it_did():
    tabs = {"soft": Gaussian(1.5), "support": Gaussian(1.5), "dual": Linear(), "losses": Linear()}
    old = {"margin_kernel": "gaussian", "kernel": "polynomial"}
    assert {tab: kernel_of(on_margins(tab, **old)) for tab in tabs} == tabs


@pytest.mark.parametrize("tab", ["widest", "rescale"])
def test_a_tab_about_straight_lines_says_so_once_a_kernel_is_chosen(tab):
    assert not views.frame(on_margins(tab, svm_kernel="linear")).notes
    (note,) = views.frame(on_margins(tab, svm_kernel="gaussian")).notes
    assert "only about straight lines" in note.text


@pytest.mark.parametrize("points", AWKWARD)
def test_awkward_points_give_a_picture_or_a_reason_with_any_kernel(points):
    for tab in ("dual", "losses"):
        for kernel in ("polynomial", "gaussian"):
            scene = on_margins(tab, **AWKWARD[points], svm_kernel=kernel, show_products=True)
            check_says_something(views.frame(scene))


def on_experiments(tab, **fields):
    return DEFAULT.edited({"view": "experiments", "tab": tab, "N": 30, "runs": 8, **fields})


@pytest.mark.parametrize("tab", ["svm-map", "curves", "runs", "spread"])
def test_on_experiments_the_kernel_waits_under_more_and_goes_on_to_margins(tab):
    scene = on_experiments(tab, grid_C="1 10", grid_degree="1 2")
    assert "Kernel" not in [each.label for each in views.frame(scene).controls]
    chosen = choose(scene, "Kernel", "Polynomial")
    assert kernel_of(chosen.edited({"view": "margins", "tab": "dual"})) == Polynomial(2)


def test_a_picked_degree_opens_the_model_that_the_curve_scored():
    scene = on_experiments("curves", against="degree")
    picks = views.frame(scene).panels[0].picks
    picked = scene.edited({name: values[2] for name, values in picks.values.items()})
    soft = views.frame(picked.edited({"view": "margins", "tab": "soft"}))
    assert table(views.frame(picked), "scores")["SVM"][:2] == table(soft, "scores")["SVM"][2:]
    assert kernel_of(picked) == Polynomial(3)


def test_a_curve_against_gamma_says_why_it_lacks_an_svm_that_has_none():
    frame = views.frame(on_experiments("curves", against="degree", svm_kernel="linear"))
    assert list(table(frame, "scores")) == ["RBF network"]
    assert "linear kernel has no γ" in frame.panels[0].notes[0].text


def test_a_contest_uses_the_kernel_but_the_lectures_questions_keep_their_own():
    scene = views.shown(on_experiments("runs", svm_kernel="polynomial", degree=3, a_hard=False, a_C=2))
    played = contests.opened(scene)
    peer = SVC(C=2, kernel="poly", degree=3, gamma=1, coef0=1, tol=1e-10).fit(played.X, played.y)
    signal = played.entries[0].model.decision_function(played.X)
    assert signal == pytest.approx(peer.decision_function(played.X), abs=1e-4)
    assert kernel_of(scene.edited(contests.on_compare(scene, 0))) == Polynomial(3)
    asked = choose(scene, "The lecture asks", "SVM or K = 9")
    assert contests.contestant(asked, "a").kernel == Gaussian(1.5)


def test_a_contest_with_no_hard_margin_says_what_to_change():
    frame = views.frame(on_experiments("runs", data="xor", svm_kernel="linear"))
    assert frame.caption.startswith("Every run was discarded")
    assert "change its C or its kernel" in frame.notes[-1].text
