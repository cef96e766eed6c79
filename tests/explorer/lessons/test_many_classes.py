"""What each step of the lesson on many classes says, against the solver."""

import numpy as np

from core.classes import problems
from explorer import views
from explorer.datasets.plane import plane_of
from explorer.lessons import drawn
from tests.explorer.lessons.claims import about, says


def counts(scene, name):
    table = next(each for each in views.frame(scene).tables if each.name == name)
    return np.array([row[1:] for row in table.rows], int)


@about("many-classes", 1, "C, and A and B as one class")
def test_the_svm_of_one_class_is_fitted_to_every_point(step):
    whole, own = plane_of(step.scene), plane_of(step.reveal)
    assert list(own.y) == [1 if label == 2 else -1 for label in whole.y]
    assert list(drawn.svm(step.reveal).model.alpha) == list(drawn.svm(step.scene).model.models[2].alpha)


@about("many-classes", 2, "Fall")
def test_lines_between_pairs_do_better_than_lines_against_the_rest(step):
    assert says(step, f"get {drawn.svm(step.scene).e_in:.0%} of")
    assert says(step, f"falls to {drawn.svm(step.reveal).e_in:.0%}.")
    assert says(step, f"six classes need {len(problems(6, 'one-vs-one'))} SVMs")


@about("many-classes", 3)
def test_only_versicolor_and_virginica_are_mixed_up(step):
    for name in ("confusion-network", "confusion-svm"):
        assert np.argwhere(counts(step.scene, name) * (1 - np.eye(3))).tolist() == [[1, 2], [2, 1]]


@about("many-classes", 4, "Nearly all")
def test_three_clusters_nearly_are_the_three_species(step):
    found = counts(step.reveal, "clusters")
    assert says(step, f"All but {found.sum() - found.max(axis=1).sum()} of the {found.sum()}.")
    assert sorted(found.argmax(axis=1)) == [0, 1, 2]
    blades = counts(step.reveal.edited({"data": "pinwheel"}), "clusters")
    assert blades.max(axis=1).sum() / blades.sum() < 0.9
