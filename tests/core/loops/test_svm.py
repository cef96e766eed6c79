import sys
import threading

import mpmath
import numpy as np
import pytest

from core.kernels import Gaussian, Polynomial
from core.loops import svm as loops
from core.loops.svm import kernel_row, solve
from core.samples import sample
from core.svm import fit_svm
from tests.truth import svm as truths

FORMS = {Gaussian(1.5): (1.5, 0.0, 1), Polynomial(1): (0.0, 1.0, 1), Polynomial(4): (0.0, 1.0, 4)}


@pytest.mark.parametrize("kernel", FORMS, ids=str)
@pytest.mark.parametrize("d", [1, 2, 5])
def test_a_row_matches_the_formula(kernel, d):
    X, row = np.random.default_rng(d).uniform(-1, 1, (37, d)), np.empty(37)
    kernel_row(X.T.copy(), *FORMS[kernel], 5, row)
    assert row == pytest.approx(truths.kernel_matrix(kernel, X[5:6], X)[0], rel=1e-13, abs=1e-15)


def test_the_exponential_is_right_to_the_last_bit_until_it_is_cut_off():
    x, row = np.arange(1400) / 128, np.empty(1400)  # Their squares are exact.
    kernel_row(x[None].copy(), 1.0, 0.0, 1, 0, row)
    with mpmath.workdps(30):
        exact = [float(mpmath.exp(-t)) if t < 80 else 0.0 for t in x**2]
    assert row == pytest.approx(exact, rel=2.3e-16, abs=0)


@pytest.mark.parametrize("kernel", [Gaussian(30), Polynomial(10)], ids=str)
def test_room_for_only_two_rows_gives_the_same_solution(monkeypatch, kernel):
    X, y = sample("wave", 1200, 0.05)
    roomy = fit_svm(X, y, kernel)
    monkeypatch.setattr(loops, "STORED_KERNEL_VALUES", 1)
    cramped = fit_svm(X, y, kernel)
    assert cramped.converged
    assert cramped.alpha == pytest.approx(roomy.alpha, abs=1e-6)


def test_smo_finishes_where_the_factor_has_no_room(monkeypatch):
    X, y = sample("wave", 200, 0.05)
    roomy = fit_svm(X, y, Gaussian(100))
    monkeypatch.setattr(loops, "MAX_FREE", 10)
    cramped = fit_svm(X, y, Gaussian(100))
    assert cramped.converged
    assert cramped.alpha == pytest.approx(roomy.alpha, abs=1e-6)


def test_other_threads_run_while_the_solver_works():
    X, y = sample("wave", 5000, 0.5)
    arguments = X.T.copy(), y, 1000.0, 0.0, 1, 1e6, np.zeros(5000), y.copy()
    solve(*arguments, 1, 0.0, 1, 10**6, 100)  # Loading the compiled code would let go of the GIL too.
    results = []
    worker = threading.Thread(target=lambda: results.append(solve(*arguments, 10**9, 0.0, 10**9, 10**6, 100)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)  # The worker now keeps the GIL unless it gives it up.
    try:
        worker.start()
        still_working = not results
    finally:
        sys.setswitchinterval(interval)
        worker.join()
    assert still_working
    assert not results[0][-1], "the budget, and nothing else, should have ended it"
