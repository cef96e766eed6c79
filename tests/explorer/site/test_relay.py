"""The site's engine gives way to the hand."""

import pickle

from explorer.compute import jobs
from explorer.site.relay import Relay


def test_during_a_drag_only_its_own_jobs_are_handed_out():
    relay, at_rest, dragged = Relay(), (hex, 4711), (oct, 4711)
    with relay.turn():
        jobs.results([at_rest], background=True)
    with relay.turn(draft=True):
        pass
    assert relay.next_call() is None
    for _ in range(2):
        with relay.turn(draft=True):
            jobs.results([dragged])
    assert pickle.loads(relay.next_call()) == dragged
    with relay.turn():
        jobs.results([at_rest], background=True)
    assert pickle.loads(relay.next_call()) == at_rest
