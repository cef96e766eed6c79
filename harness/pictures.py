"""`make pictures` draws the docs' screenshots and the README's animation afresh, with the running app."""

import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from core.samples import sample
from explorer.datasets import EDGE
from harness.driver import PAINTED, ROOT, Board, Server, launch

FOLDER = ROOT / "docs" / "images"
LAPTOP = {"width": 1366, "height": 657}
PAGES = {
    "compare": "/?data=moons&N=80&noise=0.1&seed=5&gamma=50&C=3",
    "interpolation": "/interpolation",
    "centers": "/centers?tab=starts&start_seed=3",
    "network": "/network?tab=diagram",
    "margins": "/margins?tab=soft&C=3",
    "kernels": "/kernels?tab=bowl",
    "experiments": "/experiments?tab=svm-map&map_of=pictures",
    "lessons": "/lessons?lesson=gamma-k-and-c&step=2",
}
# A screenshot has no pointer of its own.
POINTER = """() => {
    const dot = document.body.appendChild(document.createElement("div"));
    addEventListener("pointermove", ({ clientX, clientY }) => dot.style.cssText = `position: fixed;
        left: ${clientX - 16}px; top: ${clientY - 16}px; padding: 16px; border-radius: 50%; background: #0004;
        z-index: 9; pointer-events: none`);
}"""


def newcomer(browser, server, address, **options):
    board = Board(browser.new_page(viewport=LAPTOP, **options), server.url)
    board.unfolds = False
    return board.open(address).rest()


def screenshot(board, part=None):
    if not board.root.evaluate("board => board.store.state.gesture"):
        expect(board.root.locator('[data-errors-of][aria-busy="true"]')).to_have_count(0)
    board.settle().page.evaluate(PAINTED)
    return Image.open(io.BytesIO((part or board.page).screenshot())).convert("RGB")


def on_one_palette(*images):
    """With the same colours throughout, an animation stores only what changes."""
    palette = Image.fromarray(np.vstack(images)).quantize(method=Image.Quantize.FASTOCTREE)
    return [image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images]


def demonstration(board):
    """Drags a point, steps through Lloyd's run and slides γ. Yields each picture's milliseconds."""
    X, _ = sample("wave", 100)
    page, point = board.page, 0.5 + min(X, key=np.linalg.norm) / (2 * EDGE)
    yield 900
    page.mouse.move(*board.pixel(point))
    page.mouse.down()
    for turn in np.linspace(0, np.pi, 15)[1:]:
        page.mouse.move(*board.pixel(point + np.sin(turn) * np.array([0.2, -0.2])))
        yield 110
    page.mouse.up()
    for step in [*range(board.root.evaluate("board => board.store.state.frame.timeline.count") - 1), None]:
        board.root.evaluate("(board, step) => board.store.change({ step })", step)
        yield 330 if step else 700
    for share in [*np.linspace(0.39, 0.95, 10), *np.linspace(0.88, 0.39, 6)]:
        board.slide("gamma", share, share, steps=1)
        yield 200


def main():
    with sync_playwright() as playwright, Server() as server:
        server.wait_until_idle()
        browser = launch(playwright)
        for name, address in PAGES.items():
            board = newcomer(browser, server, address)
            for chart in board.root.locator(".chart:not([hidden])").all():
                chart.and_(board.root.locator("[data-chart]")).wait_for()
            on_one_palette(screenshot(board))[0].save(FOLDER / f"{name}.png", optimize=True)
            board.page.close()

        board = newcomer(browser, server, "/", reduced_motion="reduce")
        board.page.evaluate(POINTER)
        film = [(screenshot(board, board.root), time) for time in demonstration(board)]
        images, times = zip(*film, strict=True)
        first, *rest = on_one_palette(*images)
        first.save(FOLDER / "compare.gif", save_all=True, append_images=rest, duration=times, loop=0)


if __name__ == "__main__":
    main()
