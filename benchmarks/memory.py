"""Each model's time and peak memory on many points, and the server's while three large files are opened."""

import contextlib
import multiprocessing
import resource
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from playwright.sync_api import sync_playwright

from core import Gaussian, Linear, Model, Polynomial, fit_network, fit_svm, interpolate, learn_gamma, lloyd
from core.checks import Floats
from core.neural import fit_neural
from core.samples import sample
from explorer.files.tables.limits import MAX_CELLS, MAX_ROWS
from harness.driver import Board, Server, launch

K, GAMMA, C = 9, 1.5, 10.0
AXIS = np.linspace(-1, 1, 160)
MOST_MEGABYTES = 400
SERVER_MEGABYTES, UPLOADS = 1_000, 3
UPLOAD_PATIENCE = 600_000  # milliseconds


class Row(NamedTuple):
    fit: Callable[[Floats, Floats], object]
    sizes: tuple[int, ...] = (1_000, 10_000)
    noise: float = 0.05


ROWS = {
    "Lloyd, K=9": Row(lambda X, y: lloyd(X, K)),
    "Lloyd and network, K=9": Row(lambda X, y: fit_network(X, y, lloyd(X, K).centers, GAMMA)),
    "Lloyd and network, K=200, γ=100": Row(lambda X, y: fit_network(X, y, lloyd(X, 200).centers, 100)),
    "Learning γ from 50, K=9": Row(lambda X, y: learn_gamma(X, y, lloyd(X, K).centers, 50).network),
    "tanh network, K=9": Row(lambda X, y: fit_neural(X, y, K)),
    # Φ is N×N by its nature, and the app stops at 500 points.
    "Exact interpolation, γ=1,000": Row(lambda X, y: interpolate(X, y, 1000), sizes=(1_000,)),
    "SVM, linear": Row(lambda X, y: fit_svm(X, y, Linear(), C)),
    "SVM, degree 10": Row(lambda X, y: fit_svm(X, y, Polynomial(10), C)),
    "SVM, γ=1.5": Row(lambda X, y: fit_svm(X, y, Gaussian(GAMMA), C)),
    "SVM, γ=100": Row(lambda X, y: fit_svm(X, y, Gaussian(100), C)),
    # The slowest kind of fit: nearly every multiplier is free, and the limit on work ends it.
    "SVM, γ=5,000, C=100, random labels": Row(
        lambda X, y: fit_svm(X, y, Gaussian(5000), 100), sizes=(10_000,), noise=0.5
    ),
}


class Footprint(NamedTuple):
    """The memory is the whole process's, with Python and its libraries, and covers drawing the model."""

    seconds: float
    megabytes_before: float
    megabytes: float
    finished: bool


def fits() -> bool:
    """Print a Markdown table. True if every process stays within the limit."""
    print("| Model | N | Fit, ms | Peak, MB | Before the fit, MB | Finished |\n" + "| --- " * 6 + "|")
    peaks = []
    for name, row in ROWS.items():
        _warm_up(row)  # The child then loads the compiled loops, and the compiler's memory is not counted.
        for N in row.sizes:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                used = pool.submit(_measure, name, N).result()
            figures = f"{1e3 * used.seconds:,.1f} | {used.megabytes:.0f} | {used.megabytes_before:.0f}"
            print(f"| {name} | {N:,} | {figures} | {'yes' if used.finished else 'cut short'} |", flush=True)
            peaks.append(used.megabytes)
    print(f"\nThe highest peak is {max(peaks):.0f} MB, and the limit is {MOST_MEGABYTES} MB.")
    return max(peaks) < MOST_MEGABYTES


def uploads() -> bool:
    """Visitors open files at the limits of rows, cells and nearly of bytes, all at once."""
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        boards = [Board(browser.new_page(), server.url).open().rest() for _ in range(UPLOADS)]
        for board in boards:
            board.page.get_by_role("button", name="Open a file").click()
        files = [_largest_file(seed) for seed in range(UPLOADS)]
        server.wait_until_idle()
        process, done = psutil.Process(server.process.pid), threading.Event()
        used = [_server_megabytes(process)]

        def watch() -> None:
            while not done.wait(0.1):
                used.append(_server_megabytes(process))

        threading.Thread(target=watch, daemon=True).start()
        start = time.monotonic()
        for board, data in zip(boards, files, strict=True):
            file = {"name": "large.csv", "mimeType": "text/csv", "buffer": data}
            board.page.get_by_test_id("stFileUploaderDropzoneInput").set_input_files(file)
        for board in boards:
            board.page.get_by_role("button", name="Show these points").wait_for(timeout=UPLOAD_PATIENCE)
        seconds = time.monotonic() - start
        done.set()
        after = _server_megabytes(process)
    print("\n| MB | Before | Peak | After |\n" + "| --- " * 4 + "|")
    names = "The server's own process", "All its processes", "The same, with shared libraries in each"
    for name, sizes, last in zip(names, zip(*used, strict=True), after, strict=True):
        print(f"| {name} | {sizes[0]:.0f} | {max(sizes):.0f} | {last:.0f} |")
    print(f"\n{UPLOADS} files were open after {seconds:.0f} s. The limit is {SERVER_MEGABYTES:,} MB in all.")
    return max(total for _, total, _ in used) < SERVER_MEGABYTES


def _largest_file(seed: int) -> bytes:
    cells = np.random.default_rng(seed).integers(100, 1000, (MAX_ROWS, MAX_CELLS // MAX_ROWS))
    cells[:, -1] = 100 + cells[:, 0] // 334  # the classes
    return "\n".join(",".join(map(str, row)) for row in cells.tolist()).encode()


def _server_megabytes(server: psutil.Process) -> tuple[float, float, float]:
    used = []
    for process in (server, *server.children(recursive=True)):
        with contextlib.suppress(psutil.NoSuchProcess):
            used.append(process.memory_full_info())
    shared_once = sum(getattr(each, "pss", each.rss) for each in used)
    return used[0].rss / 1e6, shared_once / 1e6, sum(each.rss for each in used) / 1e6


def main(only: str = "") -> bool:
    met = [part() for part in (fits, uploads) if only in part.__name__]
    return all(met)


def _measure(name: str, N: int) -> Footprint:
    row = ROWS[name]
    _warm_up(row)
    X, y = sample("wave", N, row.noise)
    before, start = _peak_megabytes(), time.process_time()
    result = row.fit(X, y)
    seconds = time.process_time() - start
    _draw(result, X)
    finished = getattr(result, "converged", True) and getattr(result, "trusted", True)
    return Footprint(seconds, before, _peak_megabytes(), finished)


def _warm_up(row: Row) -> None:
    X, y = sample("wave", 200)
    _draw(row.fit(X, y), X)


def _draw(result: object, X: Floats) -> None:
    if isinstance(result, Model):
        result.on_grid(AXIS, AXIS)
        result.decision_function(X)


def _peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # On Linux, ru_maxrss starts from the parent's peak.
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
