"""Scene → a contest of two models over fresh samples, its runs, and any one of them as a Scene."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from core import Gaussian, InputError, Kernel, Polynomial
from core.checks import Floats
from core.experiments.contest import Contest, Contestant, NetworkSettings, Played, Run, SVMSettings, play
from explorer import datasets
from explorer.compute.cache import cached
from explorer.datasets.plane import SQUARE
from explorer.fitting import contours
from explorer.scene import NEW_DATA, Patch, Scene
from explorer.views.experiments.pieces import Progress, gather, piece_size, split
from explorer.views.parts import svms
from explorer.views.parts.words import number

T = TypeVar("T")
Traced = tuple[Run, list[Floats]]  # with the boundaries of A and B, unless it was discarded

SIDES = ("a", "b")
MAX_SAMPLE_SIZE = 1000  # in a sample: one run must not take much more than a second
MAX_QUICK_RUNS = 1000  # runs of 100 points that take about a second, and start without Run
RUNS_PER_PIECE = 50  # of 100 points, for a worker at a time
OVERLAID = 50  # runs; more boundaries would only make a smear
OVERLAY_GRID = 80


def contestant(scene: Scene, side: str) -> Contestant:
    chosen = scene.a if side == "a" else scene.b
    if chosen.model == "network":
        return NetworkSettings(chosen.gamma, chosen.K)
    kernel = svms.KERNELS[svms.kernel_name(scene)].build(scene.replaced(gamma=chosen.gamma))
    return SVMSettings(kernel, math.inf if chosen.hard else chosen.C)


def gamma_of(settings: Contestant) -> float | None:
    return getattr(settings.kernel if isinstance(settings, SVMSettings) else settings, "gamma", None)


def kernel_words(kernel: Kernel) -> str:
    if isinstance(kernel, Gaussian):
        return f"γ = {number(kernel.gamma)}"
    return f"degree {kernel.degree}" if isinstance(kernel, Polynomial) else type(kernel).__name__.lower()


def contest_of(scene: Scene) -> Contest:
    """Raises InputError where the Scene's data cannot supply the samples."""
    name, N, noise, _ = datasets.recipe_of(scene)
    generator = datasets.DATA_SETS[name].generator
    if generator is None:
        raise InputError("Only a built-in shape, such as the wave, can supply fresh samples. Choose one.")
    if not 2 <= N <= MAX_SAMPLE_SIZE:
        raise InputError(f"A run takes from 2 to {MAX_SAMPLE_SIZE:,} points, not {N:,}.")
    a, b = (contestant(scene, side) for side in SIDES)
    return Contest(a, b, generator, N, noise, scene.data.seed, scene.experiments.contest_starts)


def results(scene: Scene) -> Progress[Run]:
    """Of the runs that the tab shows."""
    if scene.experiments.runs_as == "errors":
        return _gather(_runs, scene, scene.experiments.runs)
    traced: Progress[Any] = boundaries(scene)
    return replace(traced, items=[run for run, _ in traced.items])


def boundaries(scene: Scene) -> Progress[Traced]:
    """Of the first runs."""
    return _gather(_traced, scene, OVERLAID)


def opened(scene: Scene) -> Played:
    return _played(contest_of(scene), run_number(scene) - 1)


def run_number(scene: Scene) -> int:
    return min(scene.experiments.run, scene.experiments.runs)


def sample_of(scene: Scene) -> Patch:
    """What puts the opened run's points on a board, scored as they were in the run."""
    contest, played = contest_of(scene), opened(scene)
    return {
        **NEW_DATA,
        "data": datasets.recipe_of(scene).name,
        "N": contest.N,
        "noise": contest.noise,
        "sample_seed": contest.sample_seed(run_number(scene) - 1),
        "points": played.X,
        "labels": played.y,
        "window": SQUARE,
    }


def on_compare(scene: Scene, side: int) -> Patch:
    """What makes Compare show one contestant of the opened run, and its rival too if it can."""
    patch = {**sample_of(scene), "view": "compare", "tab": "", "exact": False}
    entries = opened(scene).entries
    for n in (1 - side, side):
        settings = contestant(scene, SIDES[n])
        if (gamma := gamma_of(settings)) is not None:
            patch["gamma"] = gamma
        if not isinstance(settings, NetworkSettings):
            patch["C"] = None if math.isinf(settings.C) else settings.C
        elif entries and (starts := entries[n].starts) is not None:
            patch |= {"K": settings.K, "starts": starts.tolist()}
    return patch


def _gather(function: Callable[[Contest, Sequence[int]], list[T]], scene: Scene, total: int) -> Progress[T]:
    contest = contest_of(scene)
    calls = [(function, contest, runs) for runs in split(range(total), piece_size(contest.N, RUNS_PER_PIECE))]
    return gather(calls, quick=total <= piece_size(contest.N, MAX_QUICK_RUNS))


_played = cached(play)


def _runs(contest: Contest, runs: Sequence[int]) -> list[Run]:
    return [play(contest, run).run for run in runs]


def _traced(contest: Contest, runs: Sequence[int]) -> list[Traced]:
    grid = contours.grid(SQUARE, OVERLAY_GRID)
    traced = []
    for played in (play(contest, run) for run in runs):
        entries = () if played.run.discarded else played.entries
        traced.append((played.run, [contours.trace(*grid, entry.model.on_grid(*grid)) for entry in entries]))
    return traced
