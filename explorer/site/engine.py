"""What the site's Web Workers run. `web/hosts/site/worker.js` calls `call`, and nothing else."""

import gc
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from explorer.board import typeset
from explorer.board.answers import answer
from explorer.compute import cache
from explorer.site import relay

# Large, and seldom needed: the packs that are fetched when one of their modules is first imported.
LATER = {
    "flint": ("flint", "python_flint.libs"),
    "formulas": ("ziamath", "ziafont", "latex2mathml"),
}
PREPARED = Path(__file__).with_name("prepared.pickle")  # written at publishing time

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


def start() -> None:
    sys.meta_path.append(_PackFinder)
    formulas, results = pickle.loads(PREPARED.read_bytes())
    typeset.PREPARED.update(formulas)
    for slow_call, value in results.items():
        cache.remember(slow_call, value)
    gc.freeze()


def _let_go() -> None:
    """The board has turned to a picture that needs no engine."""
    with _scheduler.turn():
        pass


CALLS: dict[str, Callable[..., Any]] = {
    "start": start,
    "answer": lambda text: answer(text, _scheduler),
    "let_go": _let_go,
    "next_call": _scheduler.next_call,
    "still_wanted": _scheduler.still_wanted,
    "finish": lambda outcome: _scheduler.finish(outcome.to_bytes()),
    "run": lambda pickled: relay.run(pickled.to_bytes()),
}


def call(name: str, *arguments: Any) -> tuple[Any, str | None]:
    """The result, or else the name of a pack to unpack before calling again."""
    try:
        return CALLS[name](*arguments), None
    except PackNeeded as needed:
        return None, str(needed)
