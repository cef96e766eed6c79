"""Links to the 52 steps of the first release, and the progress that browsers keep for them."""

from pathlib import Path

import pytest

from explorer.answers.reader import opened

RELEASED = [line.split() for line in (Path(__file__).parent / "released-steps.txt").read_text().splitlines()]
# The steps that were merged into another, and that one's title.
MERGED = {
    ("a-perfect-fit", "3"): "γ: too narrow",
    ("choosing-centers", "3"): "Lloyd's algorithm",
    ("slack", "4"): "Turning C up",
    ("centers-against-support-vectors", "4"): "One sample is an anecdote",
    ("choosing-settings", "1"): "γ: too narrow",
    ("choosing-settings", "2"): "K: how many bumps",
    ("choosing-settings", "3"): "Your turn, on fresh data",
    ("choosing-settings", "4"): "γ with C",
}


@pytest.mark.parametrize(("name", "number", "digest"), RELEASED)
def test_an_old_link_arrives_at_its_idea_and_a_step_that_is_left_keeps_its_progress(name, number, digest):
    page = opened(f"lesson={name}&step={number}")["lesson"]
    if (name, number) in MERGED:
        assert page["step"]["title"] == MERGED[name, number]
    else:
        assert page["digest"] == page["digests"][page["index"]] == digest
