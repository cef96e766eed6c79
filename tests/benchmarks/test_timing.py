import pytest

from benchmarks.timing import Case, measure


@pytest.mark.parametrize(
    ("target", "agrees", "verdict"), [(3, True, "met"), (5, True, "TOO SLOW"), (3, False, "ANSWERS DIFFER")]
)
def test_the_ratio_is_the_peers_time_over_ours_and_counts_only_if_the_answers_agree(target, agrees, verdict):
    spent = []
    case = Case("", lambda: spent.append(0.005), lambda: spent.append(0.02), lambda a, b: agrees, target)
    timing = measure(case, seconds=0.2, clock=lambda: sum(spent))
    assert (timing.ratio, timing.median_ratio) == pytest.approx((4, 4))
    assert timing.verdict == verdict
