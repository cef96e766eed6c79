"""What each step of the lesson on curves says, against the solver."""

import numpy as np
import pytest

from explorer.lessons import library
from explorer.lessons.measures import MEASURES
from explorer.lessons.tasks import MOVED, judge
from explorer.views.compare.curves.models import network_of, points_of, svr_of

ADDING, MORE, TUBE, WILD = library()["curves"].steps


def right(step):
    return next(f"{answer.text}. {answer.reason}" for answer in step.written.answer if answer.right)


def test_four_bumps_fit_once_they_stand_on_the_hills_and_valleys_that_lloyd_cannot_see():
    assert network_of(ADDING.scene).training_error > 0.4
    assert np.sign(network_of(ADDING.solution).model.weights).tolist() == [1, -1, 1, -1]
    level = ADDING.scene.edited({"curve": [(x, 0) for x, _ in points_of(ADDING.scene).points]})
    assert network_of(level).model.centers == pytest.approx(network_of(ADDING.scene).model.centers)


def test_the_task_is_not_solved_by_moving_or_holding_out_a_point():
    explicit = ADDING.solution.edited(points_of(ADDING.scene).explicit)
    assert judge(ADDING, explicit).solved
    assert judge(ADDING, explicit.edited({"curve": [(-1, 1), *explicit.curve[1:]]})).reason == MOVED
    assert judge(ADDING, explicit.edited({"curve_held": [1, *explicit.curve_held[1:]]})).reason == MOVED


def test_thirty_bumps_lower_the_training_error_and_double_the_held_out_error():
    few, many = network_of(MORE.scene), network_of(MORE.reveal)
    assert (len(few.model.centers), len(many.model.centers)) == (9, 30)
    assert right(MORE).startswith("Training falls, held-out rises")
    assert f"from {few.training_error:.3f} to {many.training_error:.3f}" in right(MORE)
    assert many.held_out_error / few.held_out_error == pytest.approx(2, abs=0.1)


def test_a_tube_twice_as_wide_has_fewer_support_vectors_and_the_other_points_could_go():
    narrow, wide = svr_of(TUBE.scene), svr_of(TUBE.reveal)
    assert wide.model.epsilon == 2 * narrow.model.epsilon
    assert right(TUBE).startswith("Fewer")
    assert f"were {len(narrow.model.support)}, and now there are {len(wide.model.support)}" in right(TUBE)
    only = np.column_stack([wide.model.support_vectors, np.zeros(len(wide.model.support))])
    kept = [point for point in points_of(TUBE.scene).points if point[0] in only[:, 0]]
    alone = svr_of(TUBE.reveal.edited({"curve": kept, "curve_held_every": 0, "C_curve": wide.model.C}))
    assert alone.h == pytest.approx(wide.h)


def test_a_wild_point_pulls_the_network_further_until_c_is_raised():
    def pull(fit, **settings):
        before, after = (fit(scene.edited(settings)).model for scene in (WILD.scene, WILD.reveal))
        return (after.decision_function([0]) - before.decision_function([0]))[0]

    assert right(WILD).startswith("The network's")
    assert pull(network_of) > 4 * pull(svr_of) > 0
    assert svr_of(WILD.reveal).model.alpha[10] == WILD.scene.C_curve
    assert pull(svr_of, C_curve=1000) > 2 * pull(svr_of)
    assert max(MEASURES[name].of(WILD.scene, WILD.scene) for name in ("network_miss", "svr_miss")) < 0.1
