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
    for text in (message(gamma=3), message(K=0), message(N=3000)):
        assert spare.claim()
        assert not spare.claim()
        assert spare.ask(text) == (None if "3000" in text else answers.answer(text)), "3,000 need a worker"

    assert spare.claim()
    spare._worker.cancel()
    assert spare.ask(message()) == answers.answer(message()), "A dead process is replaced."
