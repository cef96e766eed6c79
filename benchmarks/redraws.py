"""Freshly computed redraws a second in headless Chromium, beside the rate of the display itself."""

import json
import sys
import time
from dataclasses import dataclass
from typing import Any

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.timing import print_head, print_row
from explorer.answers import dispatch
from explorer.files.links import to_link
from explorer.scene import DEFAULT
from explorer.views import VIEWS
from harness.driver import SCREEN, Board, Server, launch

SECONDS = 3.0
SERVER_FRAMES = 300

# Calls `act(share of the time)` once for each frame of the display, and counts those with a fresh fit:
# a Frame of another Scene than before, with nothing pending, and in which any `fitted` layer has moved.
COUNT = """async ([seconds, act, fitted]) => {
    const { store } = document.querySelector('[data-board]');
    const [start, move] = [performance.now(), eval(act)];
    const shapeIn = ({ panels }) =>
        panels.flatMap(({ layers }) => layers).find(({ name }) => name === fitted)?.xy.join();
    let [ticks, fresh, last, lastShape] = [0, 0, store.state.drawn, shapeIn(store.state.frame)];
    for (let t = 0; t < 1; t = (performance.now() - start) / 1000 / seconds, ticks++) {
        move(t);
        await new Promise(requestAnimationFrame);
        const { drawn, frame } = store.state;
        if (drawn === last || frame.pending) continue;
        const shape = shapeIn(frame);
        if (!fitted || (shape && shape !== lastShape)) fresh++;
        [last, lastShape] = [drawn, shape];
    }
    const took = (performance.now() - start) / 1000;
    return [fresh / took, ticks / took];
}"""
FIND_HANDLE = """(layer) => {
    const { store } = document.querySelector('[data-board]');
    const [{ layers, box: [left, right, bottom, top] }] = store.state.frame.panels;
    const { xy } = layers.find(({ name }) => name === layer);
    return [(xy[0] - left) / (right - left), (xy[1] - bottom) / (top - bottom)];
}"""


@dataclass(frozen=True)
class Drag:
    name: str
    address: str
    layer: str = "points"  # whose first mark is dragged, in the first panel
    slider: str = ""  # or the slider that is moved from end to end
    target: int = 50  # 0 where each step is a search or an experiment, which fills in
    scrub: tuple[str, int] | None = None  # or a whole-number field, and how far it runs from 1
    fitted: str = ""  # a layer of lines that must move, for a Frame to count
    explicit: bool = False  # a point is moved first, so that the Scene holds the points themselves


# What is dragged on the tabs where that is not a point.
HOW: dict[str, dict[str, Any]] = {
    "compare/curves": {"slider": "gamma"},
    "centers/starts": {"layer": "starts"},
    "centers/minima": {"scrub": ("K", 50), "target": 0},
    "centers/error": {"scrub": ("start_seed", 1_000)},
    "centers/elbow": {"scrub": ("K", 15), "target": 0},
    **{f"network/{tab}": {"layer": "centers"} for tab in ("weights", "matrix", "learning")},
    "network/diagram": {"layer": "probe"},
    "margins/widest": {"layer": "line-ends"},
    "kernels/similarity": {"layer": "probe"},
    "kernels/trick": {"layer": "pair"},
    "experiments/network-map": {"slider": "gamma"},
    "experiments/svm-map": {"slider": "gamma"},
    "experiments/curves": {"slider": "C", "target": 0},
    "experiments/runs": {"scrub": ("run", 500)},
}


def _interpolating(X: Any) -> str:
    labels = np.where(np.arange(len(X)) % 3, 1, -1).tolist()
    scene = DEFAULT.edited({"view": "interpolation", "tab": "plane", "points": X.tolist(), "labels": labels})
    return f"/interpolation?{to_link(scene)[0]}"


def drags() -> list[Drag]:
    angles = np.arange(30) * 2 * np.pi / 30
    circle = 0.9 * np.column_stack([np.cos(angles), np.sin(angles)])
    return [
        Drag("Compare, a point, N=100", "/"),
        Drag("Compare, γ, N=100", "/", slider="gamma"),
        Drag("Compare, a point, N=1,000", "/?N=1000", target=30),
        Drag(
            "γ, 30 random points",
            _interpolating(np.random.default_rng(0).uniform(-1, 1, (30, 2))),
            "",
            "gamma",
        ),
        Drag("γ, 30 points that need multi-precision", _interpolating(circle), "", "gamma", target=20),
        *(
            Drag(f"Compare, {what}, N={N:,}", f"/?N={N}&noise=0.05", slider=slider, target=target)
            for N, target in ((2_000, 50), (5_000, 25))
            for what, slider in (("a point", ""), ("γ", "gamma"), ("C", "C"))
        ),
        Drag("Compare, a point, three classes", "/?data=pinwheel"),
        *(
            Drag(f"{view}, {tab}", f"/{view}?tab={tab}", **HOW.get(f"{view}/{tab}", {}))
            for view, tabs in VIEWS.items()
            for tab in tabs
            if tab != "compare"
        ),
    ]


def redraws(board: Any, drag: Drag) -> float:
    """The press is a real one. The moves come from inside the page, and never repeat a place."""
    board.open(drag.address).rest()
    if drag.explicit:
        x, y = board.page.evaluate(FIND_HANDLE, "points")
        assert board.drag((x, y), (x / 2 + 0.25, y / 2 + 0.2), steps=2).rest().scene()["points"]
    if drag.scrub:
        field, last = drag.scrub
        act = f"""(t) => {{
            const {{ store }} = document.querySelector('[data-board]');
            const value = 1 + Math.floor(t * {last});
            if (!store.state.gesture) store.dispatch("begin");
            if (value !== store.state.scene.{field}) store.change({{{field}: value}}, {{live: true}});
        }}"""
    elif drag.slider:
        board.slide(drag.slider, 0.5, 0, steps=1, release=False)
        act = f"""(t) => {{
            const range = document.querySelector('input[name="{drag.slider}"]');
            range.value = Number(range.min) + t * (range.max - range.min);
            range.dispatchEvent(new Event('input'));
        }}"""
    else:
        x, y = board.pixel(board.page.evaluate(FIND_HANDLE, drag.layer))
        board.page.mouse.move(x, y)
        board.page.mouse.down()
        act = f"""(t) => {{
            const [radius, angle] = [20 + 60 * t, 12 * t];
            const at = {{clientX: {x} + radius * Math.cos(angle), clientY: {y} + radius * Math.sin(angle)}};
            const move = new PointerEvent('pointermove', {{pointerId: 1, ...at}});
            document.querySelector('[data-panel]').dispatchEvent(move);
        }}"""
    rate, _ = board.page.evaluate(COUNT, [SECONDS, act, drag.fitted])
    board.page.mouse.up()
    board.root.evaluate("board => board.store.dispatch('restart')")  # The next drag may be a reload.
    return rate


def server_time() -> float:
    """Seconds of processor time from a message to its answer, while a point moves on Compare."""
    X = np.random.default_rng(0).uniform(-1, 1, (100, 2)).round(4)
    scene = {"version": 1, "data": "wave", "labels": np.sign(X[:, 1] - X[:, 0]).astype(int).tolist()}
    messages = []
    for n in range(SERVER_FRAMES + 1):
        X[0, 0] += 1e-4
        messages.append(json.dumps({"id": n, "draft": True, "scene": scene | {"points": X.tolist()}}))
    dispatch.answer(messages.pop())
    start = time.process_time()
    assert all(isinstance(dispatch.answer(message), bytes) for message in messages)
    return (time.process_time() - start) / SERVER_FRAMES


def main(only: str = "") -> bool:
    print(f"The server's time for a frame of Compare, N=100: {1e3 * server_time():.1f} ms\n")
    print_head("Drag", "Redraws/s", "Of the display's", "Target", "Verdict")
    met = []
    with Server() as server, sync_playwright() as playwright:
        board = Board(launch(playwright).new_page(viewport=SCREEN), server.url).open().rest()
        server.wait_until_idle()
        _, display = board.page.evaluate(COUNT, [1, "() => {}", ""])
        for drag in (each for each in drags() if only in each.name):
            rate = redraws(board, drag)
            met.append(rate >= drag.target)
            verdict = "met" if met[-1] else "TOO SLOW"
            print_row(drag.name, f"{rate:.0f}", f"{rate / display:.0%}", str(drag.target or "–"), verdict)
    return all(met)


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
