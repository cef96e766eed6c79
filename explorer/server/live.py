"""The /live socket, and the order in which everybody's messages are answered."""

import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor

from starlette.websockets import WebSocket, WebSocketDisconnect

from explorer.board.answers import answer
from explorer.compute.pool import Client, shared_pool
from explorer.server import origins, spare, warmup

THREADS = 8  # more than there are cores, so that a few slow frames leave threads for everyone else
TURN = 0.03  # seconds; several times what a usual frame takes

_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="live")
_turn = asyncio.Lock()
_at_the_front = asyncio.Semaphore(
    2
)  # One queue feeds both processes, so that neither idles while it is long.


async def _in_turn(text: str | None, client: Client) -> bytes | str:
    """Messages are answered in order of arrival, since threads that fight for the GIL draw half as many.

    A slow one loses its turn and finishes beside the rest. Rather than wait, try the spare process.
    """
    loop = asyncio.get_running_loop()
    async with _at_the_front:
        can_move = _turn.locked() and not (client.jobs or client.starts)
        if can_move and spare.claim() and (reply := await loop.run_in_executor(_threads, spare.ask, text)):
            return reply
        async with _turn:
            answering = loop.run_in_executor(_threads, answer, text, client)
            await asyncio.wait([answering], timeout=TURN)
    return await answering


async def serve(socket: WebSocket) -> None:
    """The next message is read only when the last is answered, so one connection holds at most one thread."""
    if not origins.is_allowed(socket.headers.get("origin"), socket.headers.get("host", "")):
        await socket.close(code=1008)
        return
    await socket.accept()
    client = Client(shared_pool())
    with contextlib.suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            warmup.postpone()
            reply = await _in_turn(message.get("text"), client)
            await (socket.send_bytes(reply) if isinstance(reply, bytes) else socket.send_text(reply))
