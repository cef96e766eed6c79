"""Learning γ by turns: fix γ and solve for w, then fix w and descend on γ."""

import math
from dataclasses import dataclass, replace

import numpy as np

from core import InputError, Network, fit_network
from core.checks import Floats
from core.widths import MAX_ROUNDS, LearnedGamma, half_steps, learn_gamma
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane
from explorer.fitting import fits
from explorer.fitting.fits import Fit
from explorer.frame import Control, Frame, Slider, Table, Timeline
from explorer.scene import Patch, Scene
from explorer.views.network import model, picture
from explorer.views.parts import controls, frames, layers, scores
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import counted, number

NARROW = 50.0  # in the lecture's square: far enough from a good γ for the way there to be seen
MAX_ENTRIES = 100_000  # of Φ: sixty rounds then take about a second
CURVE_POINTS = 31
# All the rounds take longer than a frame. So a drag goes back to the start, which needs only one.
REWIND: Patch = {"step": 0}
FORMULAS = [
    ("Error", r"E = \sum_n (h(x_n) - y_n)^2"),
    ("Fix γ", r"w \leftarrow \arg\min_w E"),
    ("Fix w", r"\gamma \leftarrow \gamma - \eta\, \partial E / \partial \gamma"),
]

Pairs = tuple[float, ...]  # the centers, flattened to serve as a key


@dataclass(frozen=True)
class Journey:
    learned: LearnedGamma
    steps: list[Network]  # even ones have just solved for w, and odd ones have just descended on γ

    def step_of(self, scene: Scene) -> int:
        return controls.step_of(scene, len(self.steps) - 1)


def journey_of(scene: Scene) -> Journey:
    plane, centers = _problem(scene)
    return _journey(plane, centers, start_slider(scene, plane).value, scene.gamma_per_center)


def _problem(scene: Scene) -> tuple[Plane, Pairs]:
    layout = model.layout_of(scene)
    fits.need_both_classes(layout.plane)
    if (entries := len(layout.plane.y) * len(layout.centers)) > MAX_ENTRIES:
        raise InputError(f"Learning γ takes N × K up to {MAX_ENTRIES:,}, not {entries:,}. Lower K.")
    return layout.plane, tuple(layout.centers.ravel().tolist())


@cached
def _journey(plane: Plane, centers: Pairs, gamma: float, per_center: bool) -> Journey:
    learned = learn_gamma(plane.X, plane.y, np.reshape(centers, (-1, 2)), gamma, per_center=per_center)
    return Journey(learned, half_steps(plane.X, plane.y, learned))


def curve_of(scene: Scene) -> Floats:
    """`readings` of the best w for each γ of the slider's range, and a little beyond."""
    plane, centers = _problem(scene)
    slider = start_slider(scene, plane)
    return _curve(plane, centers, min(slider.low, slider.value) / 2, max(slider.high, slider.value) * 2)


@cached
def _curve(plane: Plane, centers: Pairs, low: float, high: float) -> Floats:
    gammas, xy = np.geomspace(low, high, CURVE_POINTS), np.reshape(centers, (-1, 2))
    return readings(plane, [fit_network(plane.X, plane.y, xy, gamma) for gamma in gammas])


def path_of(scene: Scene) -> Floats:
    """`readings` of every half-step."""
    plane, centers = _problem(scene)
    return _path(plane, centers, start_slider(scene, plane).value, scene.gamma_per_center)


@cached
def _path(plane: Plane, centers: Pairs, gamma: float, per_center: bool) -> Floats:
    return readings(plane, _journey(plane, centers, gamma, per_center).steps)


def readings(plane: Plane, networks: list[Network]) -> Floats:
    """A row for each network: γ (the geometric mean of several), the squared error, and E_out or NaN."""
    rows = [
        (math.exp(np.log(net.gamma).mean()), net.squared_error, fits.e_out(plane, net)) for net in networks
    ]
    return np.array(rows, float)


def start_slider(scene: Scene, plane: Plane) -> Slider:
    start = scene.gamma_start or NARROW * controls.gamma_scale(plane)
    slider = controls.gamma_slider(plane, start, field="gamma_start")
    return replace(slider, hint="where learning starts", also=REWIND)


def draw(scene: Scene) -> Frame:
    layout, remarks = model.layout_of(scene), Remarks()
    plane = layout.plane
    model.mention_shortfall(scene, layout, remarks)
    start = fit = remarks.attempt(_start, scene, layout)
    timeline, caption = Timeline(0, 1, "Nothing to learn yet"), ""
    if start and scene.step == 0:
        timeline, caption = Timeline(0, 2 * MAX_ROUNDS + 1, _label(0)), _opening(start.model)
    elif start:
        journey = journey_of(scene)
        at = journey.step_of(scene)
        fit = remarks.attempt(fits.scored, plane, journey.steps[at])
        timeline, caption = Timeline(at, len(journey.steps), _label(at)), _caption(journey, at)
    return frames.editable(
        plane,
        [layers.panel("plane", plane, [*picture.classified(plane, fit), picture.handles(layout.centers)])],
        remarks,
        actions=[model.back_to_lloyd(scene)],
        controls=_controls(scene, plane),
        tables=[
            Table(
                "learning",
                ["", "γ", "squared error", "E_in", "E_out"],
                [_row("Start", start), _row("Now", fit)],
            )
        ],
        timeline=timeline,
        caption=caption,
        formulas=FORMULAS,
        own={edit: {**patch, **REWIND} for edit, patch in model.own(scene, layout).items()},
    )


def _start(scene: Scene, layout: model.Layout) -> Fit[Network]:
    plane, _ = _problem(scene)
    return fits.network(plane, layout.centers, start_slider(scene, plane).value)


def _controls(scene: Scene, plane: Plane) -> list[Control]:
    each = controls.switch("one γ for each center", scene, "gamma_per_center")
    return [start_slider(scene, plane), replace(controls.k_slider(scene), also=REWIND), each]


def _row(name: str, fit: Fit[Network] | None) -> list[str]:
    numbers = [_gammas(fit.model), number(fit.model.squared_error)] if fit else ["–", "–"]
    return [name, *numbers, *scores.cells(fit)]


def _gammas(network: Network) -> str:
    low, high = number(np.min(network.gamma)), number(np.max(network.gamma))
    return low if low == high else f"{low} to {high}"


def _label(at: int) -> str:
    return f"Round {(at + 1) // 2}: " + ("fix w, descend on γ" if at % 2 else "fix γ, solve for w")


def _opening(start: Network) -> str:
    error = number(start.squared_error)
    return f"At γ = {_gammas(start)}, the best weights leave a squared error of {error}. Press Play."


def _caption(journey: Journey, at: int) -> str:
    if at == len(journey.steps) - 1:
        return _verdict(journey.learned)
    before, now = (number(step.squared_error, 4) for step in journey.steps[at - 1 : at + 1])
    action = "With w held, γ steps downhill" if at % 2 else "With γ held, w is solved afresh"
    return f"{action}, and the squared error falls from {before} to {now}."


def _verdict(learned: LearnedGamma) -> str:
    rounds = counted(len(learned.rounds) - 1, "round")
    first, last = number(learned.errors[0]), number(learned.errors[-1])
    if learned.stalled:
        return f"Stalled after {rounds}: a better γ lies near, but with w held, γ can hardly move."
    if learned.converged:
        return f"Settled after {rounds}, at a squared error of {last}: no γ nearby does clearly better."
    return f"The squared error fell from {first} to {last}, and was still falling when {rounds} were up."
