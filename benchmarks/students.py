"""Students without browsers: they talk to /live and to the page as a browser does."""

import asyncio
import itertools
import json
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect
from websockets.typing import Subprotocol

from core.samples import sample
from explorer.board.wire import decode

Document = dict[str, Any]
POLL = 0.15  # seconds between questions about a worker's progress, as on the board
PATIENCE = 600  # seconds

_seeds = itertools.count(int(time.time()) % 10**6)  # so that no two visitors share a job


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)  # that each answer took
    errors: int = 0  # answers that were refusals, or that held other points than the student's own


def own_scenes(seed: int) -> Iterator[Document]:
    """One student's 100 points, of which one moves a little each time."""
    X, y = sample("wave", 100, seed=seed)
    scene = {"version": 1, "data": "wave", "labels": y.astype(int).tolist()}
    for n in itertools.count():
        X[n % 100] *= 0.99
        yield scene | {"points": X.round(5).tolist()}


async def drag(address: str, scenes: Iterable[Document], rate: float, delay: float, tally: Tally) -> None:
    """Ask `rate` times a second, one request in flight. A late answer makes the next request late too."""
    async with connect(f"ws://{address}/live", proxy=None, compression=None, max_size=None) as socket:
        due = time.perf_counter() + delay
        for n, scene in enumerate(scenes):
            await asyncio.sleep(due - time.perf_counter())
            asked = time.perf_counter()
            await socket.send(json.dumps({"id": n, "draft": True, "scene": scene}))
            answer = await socket.recv()
            tally.seconds.append(time.perf_counter() - asked)
            tally.errors += isinstance(answer, str) or not np.array_equal(_points(answer), scene["points"])
            due = max(due + 1 / rate, asked)


def _points(answer: bytes) -> Any:
    layers = decode(answer)["frame"]["panels"][0]["layers"]
    return next(layer["xy"] for layer in layers if layer["name"] == "points")


async def hog(address: str, settings: Document) -> None:
    """Ask for one slow scene after another, without a pause, until cancelled."""
    async with connect(f"ws://{address}/live", proxy=None, compression=None, max_size=None) as socket:
        for seed in _seeds:
            await _until_whole(socket, {"seed": seed} | settings)


async def slide(address: str, settings: Document) -> None:
    """Drag a slow scene's γ, without a pause, until cancelled."""
    async with connect(f"ws://{address}/live", proxy=None, compression=None, max_size=None) as socket:
        scene = {"version": 1, "seed": next(_seeds)} | settings
        for n in itertools.count():
            moved = scene | {"gamma": scene["gamma"] * (1 + n / 1000)}
            await socket.send(json.dumps({"id": n, "draft": True, "scene": moved}))
            assert isinstance(await socket.recv(), bytes)


async def wait_for(address: str, settings: Document) -> float:
    """The seconds until one slow picture is whole."""
    async with connect(f"ws://{address}/live", proxy=None, compression=None, max_size=None) as socket:
        start = time.perf_counter()
        await _until_whole(socket, settings)
        return time.perf_counter() - start


async def _until_whole(socket: Any, settings: Document) -> None:
    """Presses Run where the picture waits for it."""
    message: Document = {"id": 0, "scene": {"version": 1} | settings}
    async with asyncio.timeout(PATIENCE):
        while True:
            await socket.send(json.dumps(message))
            answer = await socket.recv()
            assert isinstance(answer, bytes), answer
            frame = decode(answer)["frame"]
            if run := [each for each in frame["actions"] if each["label"] == "Run" and not each["disabled"]]:
                message["limits"] = run[0]["limits"]
            elif not frame["pending"]:
                return
            await asyncio.sleep(POLL)


async def visit(address: str, query: str, delay: float, tally: Tally) -> None:
    """Open the home page, and wait until its script has run."""
    await asyncio.sleep(delay)
    start, drawn = time.perf_counter(), False
    url, protocols = f"ws://{address}/_stcore/stream", [Subprotocol("streamlit")]
    async with connect(url, proxy=None, max_size=None, subprotocols=protocols) as socket:
        request = BackMsg()
        request.rerun_script.query_string = query
        await socket.send(request.SerializeToString())
        while not (message := ForwardMsg.FromString(await socket.recv(decode=False))).HasField(
            "script_finished"
        ):
            drawn |= message.delta.new_element.HasField("bidi_component")
    tally.seconds.append(time.perf_counter() - start)
    tally.errors += not drawn
