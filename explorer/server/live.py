"""The /live socket, and the order in which everybody's messages are answered."""

import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from starlette.websockets import WebSocket, WebSocketDisconnect

from explorer.board.answers import answer
from explorer.server import spare

THREADS = 8  # more than there are cores, so that a few slow frames leave threads for everyone else
TURN = 0.03  # seconds; several times what a usual frame takes

_pool = ThreadPoolExecutor(THREADS, thread_name_prefix="live")
_turn = asyncio.Lock()


def same_origin(socket: WebSocket) -> bool:
    """Browsers always name the page's origin. Other programs need not."""
    origin = socket.headers.get("origin")
    try:
        return origin is None or urlsplit(origin).netloc.lower() == socket.headers.get("host", "").lower()
    except ValueError:
        return False


async def _in_turn(text: str | None) -> bytes | str:
    """Frames are drawn one at a time, since threads that fight for the GIL draw half as many.

    A slow one loses its turn and finishes beside the rest. Rather than wait, try the spare process.
    """
    loop = asyncio.get_running_loop()
    if _turn.locked() and spare.claim() and (reply := await loop.run_in_executor(_pool, spare.ask, text)):
        return reply
    async with _turn:
        answering = loop.run_in_executor(_pool, answer, text)
        await asyncio.wait([answering], timeout=TURN)
    return await answering


async def serve(socket: WebSocket) -> None:
    """The next message is read only when the last is answered, so one connection holds at most one thread."""
    if not same_origin(socket):
        await socket.close(code=1008)
        return
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            reply = await _in_turn(message.get("text"))
            await (socket.send_bytes(reply) if isinstance(reply, bytes) else socket.send_text(reply))
