"""The /live socket, and the order in which everybody's messages are answered."""

import asyncio
import contextlib
import time
from concurrent.futures import ThreadPoolExecutor

from starlette.websockets import WebSocket, WebSocketDisconnect

from core import deadline
from explorer.answers.dispatch import answer
from explorer.compute.jobs import Scheduler, WorkerError
from explorer.compute.pool import BUSY_INLINE_SECONDS, INLINE_SECONDS, Client, shared_pool
from explorer.server import origins, warmup
from explorer.server.slots import Slots

Answered = tuple[bytes | str, float]  # a reply, and the seconds of processor time that it took

THREADS = 32  # far more than there are cores, so that slow frames leave threads for everyone else
TURN = 0.03  # seconds; several times what a usual frame takes
OVERLOADED = 0.15  # seconds in the queue, which are worth starting a process for

_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="live")
_turn = asyncio.Lock()
_queue_slots = Slots(2)  # One queue feeds both processes, so that neither idles while it is long.
_heavy_slot = Slots(1)  # for messages that may outlast their turn, so that a quick one runs beside only one
_answering: set[Client] = set()
_running: set[asyncio.Future[Answered]] = set()


async def serve(socket: WebSocket) -> None:
    """The next message is read only when the last is answered, so one connection holds at most one thread."""
    if not origins.is_allowed(socket.headers.get("origin"), socket.headers.get("host", "")):
        await socket.close(code=1008)
        return
    await socket.accept()
    client, cost = Client(), 0.0
    with contextlib.suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            warmup.postpone()
            _answering.add(client)
            # A first message may be slow too. It is put back only here, or a full hall would starve it.
            expected = cost or TURN
            async with _heavy_slot.take(expected) if expected >= TURN else contextlib.nullcontext():
                reply, cost = await _in_turn(message.get("text"), client, cost)
            _answering.remove(client)
            await (socket.send_bytes(reply) if isinstance(reply, bytes) else socket.send_text(reply))


async def _in_turn(text: str | None, client: Client, last_cost: float) -> Answered:
    """Messages are answered one at a time, since threads that fight for the GIL draw half as many.

    A slow one loses its turn and finishes beside the rest. Rather than wait, try the second core.
    """
    arrived = time.monotonic()
    async with _queue_slots.take(last_cost):
        if time.monotonic() - arrived > OVERLOADED:
            warmup.start_second_core()
        can_move = _turn.locked() and not _is_bound(client)
        if can_move and (moved := shared_pool().run_if_idle((_answer_if_quick, text))):
            with contextlib.suppress(WorkerError):
                if answered := await asyncio.wrap_future(moved):
                    return answered
        async with _turn:
            client.inline_seconds = BUSY_INLINE_SECONDS if len(_answering) > 1 else INLINE_SECONDS
            _running.add(answering := asyncio.wrap_future(_threads.submit(_timed_answer, text, client)))
            answering.add_done_callback(_running.remove)
            # Each one beside it slows it down. With turns of one length, all would lose theirs and pile up.
            await asyncio.wait([answering], timeout=TURN * len(_running))
    return await answering


def _is_bound(client: Client) -> bool:
    """Whether its next answer needs what only this process holds."""
    return bool(client.starts or client.kept) or not all(job.background for job in client.jobs)


def _timed_answer(text: str | None, scheduler: Scheduler) -> Answered:
    began = deadline.clock()
    return answer(text, scheduler), deadline.clock() - began


def _answer_if_quick(text: str | None) -> Answered | None:
    """Jobs belong to the server, and a refusal may be for a table that only the server knows."""
    reply, cost = _timed_answer(text, scheduler := Scheduler(seconds=0, inline_seconds=BUSY_INLINE_SECONDS))
    return None if scheduler.jobs or scheduler.kept or isinstance(reply, str) else (reply, cost)
