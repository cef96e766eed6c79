"""/live: a Scene comes in as text, and its Frame goes out as bytes."""

import asyncio
import contextlib
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import urlsplit

from starlette.websockets import WebSocket, WebSocketDisconnect

from core import InputError
from explorer import views
from explorer.board.wire import encode
from explorer.scene import parse

THREADS = 8  # more than there are cores, so that a few slow fits leave threads for everyone else
MAX_MESSAGE = 2_000_000  # characters; more than the largest scene with another pinned
FAULT = "This picture could not be drawn, because of a fault in RBF Explorer. Your points are kept."

_pool = ThreadPoolExecutor(THREADS, thread_name_prefix="live")
_log = logging.getLogger(__name__)


def answer(text: str | None) -> bytes | str:
    request_id = None
    try:
        request = _request(text)
        request_id = request["id"]
        drawn = views.frame(parse(request.get("scene")), draft=request.get("draft") is True)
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


def same_origin(socket: WebSocket) -> bool:
    """Browsers always name the page's origin. Other programs need not."""
    origin = socket.headers.get("origin")
    try:
        return origin is None or urlsplit(origin).netloc.lower() == socket.headers.get("host", "").lower()
    except ValueError:
        return False


async def serve(socket: WebSocket) -> None:
    """The next message is read only when the last is answered, so one connection holds at most one thread."""
    if not same_origin(socket):
        await socket.close(code=1008)
        return
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            reply = await asyncio.get_running_loop().run_in_executor(_pool, answer, message.get("text"))
            await (socket.send_bytes(reply) if isinstance(reply, bytes) else socket.send_text(reply))
