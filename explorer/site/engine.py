"""What the site's Web Workers run. `web/hosts/site/worker.js` calls `call`, and nothing else."""

import gc
import json
import math
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from explorer.answers import typeset
from explorer.answers.dispatch import answer
from explorer.compute import cache
from explorer.compute.jobs import Scheduler, pickled_outcome
from explorer.site import relay

# Large, and seldom needed: the packs that are fetched when one of their files is first wanted.
LATER = {
    "flint": ("flint", "python_flint.libs"),
    "results": ("results.pickle",),
    "formulas": ("ziamath", "ziafont", "latex2mathml"),
}
PACKAGES = Path(__file__).parents[__name__.count(".")]

_scheduler = relay.Relay()


class PackNeeded(BaseException):
    """No Exception, so that it passes the handlers that report a fault."""


class _PackFinder:
    """The last place where Python looks for a module."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        for pack, modules in LATER.items():
            if name in modules:
                raise PackNeeded(pack)


def prepared(kind: str) -> dict[Any, Any]:
    """The openings' "formulas", or the "results" of their slow work: ours, and the course's."""
    parts = (pickle.loads(path.read_bytes()) for path in PACKAGES.glob(f"*{kind}.pickle"))
    return {key: value for part in parts for key, value in part.items()}


def start() -> None:
    sys.meta_path.append(_PackFinder)
    typeset.PREPARED.update(prepared("formulas"))
    _rehearse()
    gc.freeze()


def _rehearse() -> None:
    """Code that runs for the first time is so slow that a drag would take it for slow work, and leave it to
    a second Python, which takes seconds to start. So a drag is made here, with no limit on its time.
    """
    scheduler = Scheduler(inline_seconds=math.inf)
    for gamma in (1, 2):  # The second draft starts from the first.
        answer(json.dumps({"scene": {"version": 1, "gamma": gamma}, "draft": True, "holds": []}), scheduler)


def recall_results() -> None:
    """So that the first edit of an opening picture does not start all its slow work again."""
    if not (PACKAGES / "results.pickle").exists():
        raise PackNeeded("results")
    for slow_call, value in prepared("results").items():
        cache.remember(slow_call, value)


def _cancel_jobs() -> None:
    """The board has turned to a picture that needs no engine."""
    with _scheduler.turn():
        pass


CALLS: dict[str, Callable[..., Any]] = {
    "start": start,
    "answer": lambda text: answer(text, _scheduler),
    "recall_results": recall_results,
    "cancel_jobs": _cancel_jobs,
    "next_call": _scheduler.next_call,
    "still_wanted": _scheduler.still_wanted,
    "finish": lambda outcome: _scheduler.finish(outcome.to_bytes()),
    "run": lambda pickled: pickled_outcome(*pickle.loads(pickled.to_bytes())),
}


def call(name: str, *arguments: Any) -> tuple[Any, str | None]:
    """The result, or else the name of a pack to unpack before calling again."""
    try:
        return CALLS[name](*arguments), None
    except PackNeeded as needed:
        return None, str(needed)
