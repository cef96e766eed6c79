import pytest

from benchmarks.timing import Case, Trial, measure


@pytest.mark.parametrize(
    ("target", "wrong_on", "verdict"), [(3, None, "met"), (5, None, "TOO SLOW"), (3, 2, "ANSWERS DIFFER")]
)
def test_the_ratio_is_of_medians_over_fresh_samples_and_counts_only_if_all_agree(target, wrong_on, verdict):
    spent, seeds = [], []

    def trial(seed):
        def ours():
            seeds.append(seed)
            spent.append({1: 0.001, 2: 0.05}.get(seed, 0.005))

        return Trial(ours, lambda: spent.append(0.02), lambda a, b: seed != wrong_on)

    timing = measure(Case("", trial, target), seconds=0.2, clock=lambda: sum(spent))
    assert timing.ratio == pytest.approx(4)
    assert timing.verdict == verdict
    assert seeds == list(range(timing.samples + 1))
