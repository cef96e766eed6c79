"""One message of /live: a Scene comes in as text, and its Frame goes out as bytes."""

import contextlib
import json
import logging
from typing import Any

from core import InputError
from explorer import views
from explorer.board.wire import encode
from explorer.compute.jobs import Scheduler
from explorer.scene import parse

MAX_MESSAGE = 2_000_000  # characters; more than the largest scene with another pinned
FAULT = "This picture could not be drawn, because of a fault in RBF Explorer. Your points are kept."

_log = logging.getLogger(__name__)


def answer(text: str | None, scheduler: Scheduler | None = None) -> bytes | str:
    request_id = None
    try:
        request = _request(text)
        request_id = request["id"]
        draft = request.get("draft") is True
        with (scheduler or Scheduler()).turn(draft=draft):
            drawn = views.frame(parse(request.get("scene")), draft=draft)
        return encode({"id": request_id, "frame": drawn})
    except InputError as error:
        return json.dumps({"id": request_id, "error": str(error)})
    except Exception:
        _log.exception("A frame could not be drawn")
        return json.dumps({"id": request_id, "error": FAULT})


def _request(text: str | None) -> dict[str, Any]:
    if text is not None and len(text) > MAX_MESSAGE:
        raise InputError(f"A message can hold at most {MAX_MESSAGE:,} characters.")
    with contextlib.suppress(ValueError, RecursionError):
        request = json.loads(text or "")
        if isinstance(request, dict) and isinstance(request.setdefault("id", None), int | str | None):
            return request
    raise InputError('A message must be JSON text, such as {"id": 1, "scene": {"version": 1}}.')
