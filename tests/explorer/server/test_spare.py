import json

import pytest

from explorer.board import answers
from explorer.server import spare


def message(**scene):
    return json.dumps({"id": 7, "scene": {"version": 1, **scene}})


@pytest.mark.slow
def test_the_spare_process_answers_as_the_server_would_or_not_at_all():
    assert not spare.claim()
    spare._launch()
    for text, answered in (
        (message(gamma=3), True),
        (message(K=0), False),
        (message(N=3000, noise=0.3, gamma=100, C=1e6), False),
    ):
        assert spare.claim()
        assert not spare.claim()
        assert (spare.ask(text) or [None])[0] == (answers.answer(text) if answered else None), (
            "The server refuses, and has the workers."
        )

    assert spare.claim()
    spare._worker.cancel()
    assert spare.ask(message())[0] == answers.answer(message()), "A dead process is replaced."
