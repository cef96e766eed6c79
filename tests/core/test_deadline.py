import itertools
import math

import numpy as np
import pytest

from core import Gaussian, NotSeparable, Polynomial, deadline, fit_svm, fit_svr, learn_gamma, lloyd
from core.deadline import DeadlineExceeded
from core.samples import sample

X, y = sample("wave", 150, noise=0.3)


@pytest.mark.parametrize(
    "work",
    [
        lambda: fit_svm(X, y, Gaussian(100), 1e6),
        lambda: fit_svr(X, y, Gaussian(100)),
        lambda: lloyd(X, 9),
        lambda: learn_gamma(X, y, X[:9], 1),
    ],
)
def test_work_stops_when_its_time_is_spent(work, monkeypatch):
    work()  # Loading a loop restarts the clock.
    monkeypatch.setattr(deadline, "clock", itertools.count().__next__)
    with deadline.within(3), pytest.raises(DeadlineExceeded):
        work()
    work()


def test_a_deadline_gives_the_very_same_svm_or_none(monkeypatch):
    unlimited, outcomes = fit_svm(X, y, Gaussian(30), 1e4), set()
    ticks = itertools.count()
    monkeypatch.setattr(deadline, "clock", lambda: next(ticks) * 1e-6)
    for seconds in np.geomspace(1e-5, 1, 30):
        try:
            with deadline.within(seconds):
                limited = fit_svm(X, y, Gaussian(30), 1e4)
        except DeadlineExceeded:
            outcomes.add("stopped")
        else:
            outcomes.add("done")
            np.testing.assert_array_equal(limited.alpha, unlimited.alpha)
    assert outcomes == {"stopped", "done"}


def test_a_missing_hard_margin_is_still_found_under_a_deadline():
    with deadline.within(100), pytest.raises(NotSeparable):
        fit_svm(X, y, Polynomial(2), math.inf)
