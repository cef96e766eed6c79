import math

import numpy as np
import pytest

from core.errors import InputError
from core.kernels import Linear
from core.losses import LOSSES, hinge, logistic, zero_one
from core.samples import sample
from core.svm import fit_svm

BY_HAND = {
    "0/1": [1, 1, 0, 0],
    "squared": [4, 1, 0, 4],
    "absolute": [2, 1, 0, 2],
    "hinge": [2, 1, 0, 0],
    "logistic": [math.log2(1 + math.exp(-m)) for m in (-1, 0, 1, 3)],
}


@pytest.mark.parametrize("name", LOSSES)
def test_each_loss_has_its_textbook_values_and_bounds_the_errors(name):
    m = np.linspace(-5, 5, 101)
    assert LOSSES[name]([-1, 0, 1, 3]) == pytest.approx(BY_HAND[name])
    assert (LOSSES[name](m) >= zero_one(m)).all()
    with pytest.raises(InputError):
        LOSSES[name]([math.nan])


def test_the_logistic_loss_does_not_overflow():
    assert logistic([-1e4, 1e4]) == pytest.approx([1e4 / math.log(2), 0])


def test_the_hinge_loss_is_the_svms_slack():
    X, y = sample("wave", 60, 0.1)
    svm = fit_svm(X, y, Linear(), 3)
    assert hinge(y * svm.decision_function(X)) == pytest.approx(svm.slack, abs=1e-9)
