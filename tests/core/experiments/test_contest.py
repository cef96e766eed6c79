from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from core.experiments import contest
from core.experiments.contest import Contest, NetworkSettings, Run, SVMSettings, play
from core.experiments.tally import share, tally
from core.kernels import Gaussian
from core.samples import sample, target

LECTURE = Contest(SVMSettings(Gaussian(1.5)), NetworkSettings(1.5, 9))


def test_a_run_depends_only_on_the_seed_and_its_number():
    assert play(LECTURE, 3).run == play(LECTURE, 3).run
    samples = {
        play(replace(LECTURE, seed=seed), run).X.tobytes() for seed in (0, 1, 2**31 - 1) for run in (0, 1)
    }
    assert len(samples) == 6


@pytest.mark.parametrize("name", ["line", "moons"])
def test_e_out_is_the_error_on_fresh_points_of_the_runs_own_target(name):
    played = play(
        Contest(SVMSettings(Gaussian(1.5), 10), NetworkSettings(1.5, 9), name, noise=0.1, starts="points"), 7
    )
    X, _ = sample(name, 40_000, seed=99)
    wrong = [np.mean(entry.model.predict(X) != target(name, 7).predict(X)) for entry in played.entries]
    assert [played.run.a_out, played.run.b_out] == pytest.approx(0.1 + 0.8 * np.array(wrong), abs=0.005)


def test_networks_that_differ_only_in_gamma_share_their_centers():
    a, b = play(Contest(NetworkSettings(1.5, 9), NetworkSettings(2, 9)), 0).entries
    np.testing.assert_array_equal(a.model.centers, b.model.centers)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"N": 1}, contest.ONE_CLASS),
        ({"b": NetworkSettings(1.5, 150)}, contest.EMPTY_CLUSTER),
        ({"a": SVMSettings(Gaussian(0.01)), "noise": 0.2}, contest.NOT_SEPARATED),
    ],
)
def test_a_discarded_run_has_its_reason_and_no_errors(changes, reason):
    run = play(replace(LECTURE, **changes), 0).run
    assert run.discarded == reason
    assert np.isnan(run[:4]).all()


@pytest.mark.parametrize(("count", "total"), [(0, 10), (3, 10), (464, 500), (1, 1)])
def test_a_share_has_scipys_wilson_interval(count, total):
    interval = stats.binomtest(count, total).proportion_ci(method="wilson")
    assert share(count, total) == pytest.approx((count / total, *interval))


def test_a_tally_counts_by_hand():
    runs = [Run(0, 0.1, 0.1, 0.2), Run(discarded="x"), Run(0.1, 0.3, 0, 0.1), Run(0, 0.1, 0, 0.1)]
    found = tally([*runs, Run(0, 0.1, 0, 0.4)])
    assert (found.kept.tolist(), found.discarded) == ([0, 2, 3, 4], {"x": 1})
    assert found.winners.tolist() == [0, 1, 2, 0]
    assert found.outcomes.tolist() == [[1, 0, 0], [0, 1, 1], [0, 0, 1]]
    assert (found.wins(0).value, found.wins(1).value) == (0.5, 0.25)
    paired = stats.ttest_rel([0.2, 0.1, 0.1, 0.4], [0.1, 0.3, 0.1, 0.1])
    assert found.advantage == pytest.approx((0.05, *paired.confidence_interval()))
