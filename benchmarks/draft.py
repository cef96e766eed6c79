"""The time and the size of a draft of Compare at N=100 over /live, beside the last release.

`python -m benchmarks.draft 127.0.0.1:8501` measures a server that is already running, alone.
"""

import itertools
import json
import statistics
import sys
import time
from collections.abc import Iterator
from typing import Any

import numpy as np
from websockets.sync.client import ClientConnection, connect

from benchmarks import release
from core.samples import sample
from explorer.board.wire import decode

Document = dict[str, Any]

DRAGS, MOVES = 12, 25  # Each drag is on a sample of its own.
SPEED_UP, SHRINKAGE = 2, 3


def moving_point(seed: int) -> Iterator[Document]:
    X, y = sample("wave", 100, seed=seed)
    scene = {"version": 1, "data": "wave", "seed": seed, "labels": y.astype(int).tolist()}
    for _ in range(MOVES):
        X[0] = 0.99 * X[0] + 0.003
        yield scene | {"points": X.round(4).tolist()}


def moving_gamma(seed: int) -> Iterator[Document]:
    for gamma in np.geomspace(0.5, 5, MOVES):
        yield {"version": 1, "seed": seed, "gamma": gamma}


def drag(socket: ClientConnection, scenes: list[Document], as_board: bool) -> list[tuple[float, int]]:
    """The milliseconds and the bytes of each answer. The board lists the parts of the last that it holds."""
    figures, holds = [], list[str]()
    for scene in scenes:
        text = json.dumps({"id": 1, "scene": scene, "draft": True} | ({"holds": holds} if as_board else {}))
        start = time.perf_counter()
        socket.send(text)
        answer = socket.recv()
        figures.append((1e3 * (time.perf_counter() - start), len(answer)))
        assert isinstance(answer, bytes), answer
        frame = decode(answer)["frame"]
        values = [*frame.values(), *frame["panels"][0]["layers"]]
        holds = [each["part"] for each in values if isinstance(each, dict) and "part" in each]
    return figures


def medians(addresses: dict[str, str], drags: list[list[Document]], as_board: bool) -> dict[str, list[float]]:
    """The sides take turns at each drag, so that the host's swings hit both."""
    figures: dict[str, list[tuple[float, int]]] = {side: [] for side in addresses}
    for scenes, (side, address) in itertools.product(drags, addresses.items()):
        with connect(f"ws://{address}/live", proxy=None, compression=None, max_size=None) as socket:
            figures[side] += drag(socket, scenes, as_board)
    return {side: list(map(statistics.median, zip(*each, strict=True))) for side, each in figures.items()}


def report(addresses: dict[str, str]) -> bool:
    """The release has one way to answer, however it is asked."""
    release.print_columns("A draft of Compare, N=100")
    seeds, met = (
        itertools.count(int(time.time()) % 10**6 * 100),
        [],
    )  # No fit is remembered from a run before.
    for name, scenes in (("A point", moving_point), ("γ", moving_gamma)):
        for how, as_board in (("plain", False), ("as the board asks", True)):
            found = medians(addresses, [list(scenes(next(seeds))) for _ in range(DRAGS)], as_board)
            for n, (unit, factor, digits) in enumerate((("ms", SPEED_UP, 2), ("bytes", SHRINKAGE, 0))):
                figures = {side: each[n] for side, each in found.items()}
                most = figures.get(release.RELEASE, np.inf) / factor
                within = figures[release.TODAY] <= most
                met.append(
                    release.print_figures(f"{name}, {how}, {unit}", figures, f"1/{factor}", within, digits)
                )
    return all(met)


def main(address: str = "") -> bool:
    if address:
        return report({release.TODAY: address})
    with release.servers() as servers:
        return report({side: f"127.0.0.1:{server.port}" for side, server in servers.items()})


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
