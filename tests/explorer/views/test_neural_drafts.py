"""The neural network follows a drag with rough fits that say so, and forgets them when the hand rests."""

import numpy as np

from core.samples import sample
from explorer import views
from explorer.compute.jobs import Scheduler
from explorer.scene import DEFAULT

X, y = sample("circles", 60)


def drawn(scheduler, shift, *, draft=False, **settings):
    """The neural network's title and boundary, with the first point moved."""
    points = np.vstack([X[0] + shift, X[1:]]).tolist()
    scene = {"view": "network", "tab": "neural", "points": points, "labels": y.astype(int).tolist()}
    with scheduler.turn(draft=draft):
        panel = views.frame(DEFAULT.edited(scene | settings), draft=draft).panels[1]
    return panel.title, next(layer.xy.tobytes() for layer in panel.layers if layer.name == "neural-boundary")


def test_each_draft_is_a_fresh_fit_that_is_called_rough_and_the_picture_at_rest_has_no_history():
    scheduler = Scheduler(inline_seconds=100)
    drawn(scheduler, 0)
    titles, boundaries = zip(*(drawn(scheduler, shift, draft=True) for shift in (0.1, 0.2, 0.3)), strict=True)
    assert all("rough" in title for title in titles)
    assert len(set(boundaries)) == 3
    title, boundary = drawn(scheduler, 0.3)
    assert title == "Neural network"
    assert boundary == drawn(Scheduler(), 0.3)[1] != boundaries[-1]


def test_a_drag_that_leaves_the_points_alone_keeps_the_finished_fit():
    scheduler = Scheduler(inline_seconds=100)
    assert drawn(scheduler, 0) == drawn(scheduler, 0, draft=True, gamma=7)


def test_a_draft_with_other_units_is_trained_from_the_seed():
    scheduler = Scheduler(inline_seconds=100)
    drawn(scheduler, 0)
    assert drawn(scheduler, 0, draft=True, K=4) == drawn(Scheduler(), 0, K=4)
