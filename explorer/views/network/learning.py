"""Learning γ by turns: fix γ and solve for w, then fix w and descend on γ."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from core import InputError, Network, fit_network
from core.checks import Floats
from core.widths import MAX_ROUNDS, LearnedGamma, half_steps, learn_gamma
from explorer.compute import jobs
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import fits
from explorer.frame import Chart, Slider, Table, Timeline
from explorer.scene import Patch, Scene
from explorer.views.network import model, network_layers
from explorer.views.parts import charts, controls, scores
from explorer.views.parts.words import counted, number
from explorer.views.tab import FrameBuilder

NARROW = 50.0  # in the lecture's square: far enough from a good γ for the way there to be seen
MAX_ENTRIES = 100_000  # of Φ: sixty rounds then take about a second
CURVE_POINTS = 31
# All the rounds take longer than a frame. So a drag goes back to the start, which needs only one.
REWIND: Patch = {"step": 0}
IGNORED = "Learning γ ignores λ and the bias switch: it fits with a bias and λ = 0"
FORMULAS = [
    ("Error", r"E = \sum_n (h(x_n) - y_n)^2"),
    ("Fix γ", r"w \leftarrow \arg\min_w E"),
    ("Fix w", r"\gamma \leftarrow \gamma - \eta\, \partial E / \partial \gamma"),
]

Pairs = tuple[float, ...]  # the centers, flattened to serve as a key
Span = tuple[float, float]


@dataclass(frozen=True)
class History:
    learned: LearnedGamma
    steps: list[Network]  # even ones have just solved for w, and odd ones have just descended on γ

    def step_of(self, scene: Scene) -> int:
        return controls.step_of(scene, len(self.steps) - 1)


def _problem(scene: Scene) -> tuple[Plane, Pairs, float]:
    """The points, the centers and the first γ."""
    layout = model.layout_of(scene)
    fits.need_both_classes(layout.plane)
    if (entries := len(layout.plane.y) * len(layout.centers)) > MAX_ENTRIES:
        raise InputError(f"Learning γ takes N × K up to {MAX_ENTRIES:,}, not {entries:,}. Lower K.")
    return layout.plane, tuple(layout.centers.ravel().tolist()), start_slider(scene, layout.plane).value


def _start(scene: Scene) -> fits.Fit[Network]:
    plane, centers, gamma = _problem(scene)
    return fits.network(plane, np.array(centers), gamma)


def history_of(scene: Scene) -> History:
    plane, centers, gamma = _problem(scene)
    return jobs.result(_history, plane, centers, gamma, scene.network.gamma_per_center, inline=True)


def _history(plane: Plane, centers: Pairs, gamma: float, per_center: bool) -> History:
    learned = learn_gamma(plane.X, plane.y, np.reshape(centers, (-1, 2)), gamma, per_center=per_center)
    return History(learned, half_steps(plane.X, plane.y, learned))


def _fit(scene: Scene, every: int = 1) -> fits.Fit[Network]:
    """At the timeline's step, rounded down to a multiple of `every`."""
    history = history_of(scene)
    return fits.scored(plane_of(scene), history.steps[history.step_of(scene) // every * every])


def start_slider(scene: Scene, plane: Plane) -> Slider:
    start = scene.network.gamma_start or NARROW * controls.gamma_scale(plane)
    slider = controls.gamma_slider(plane, start, field="gamma_start")
    return replace(slider, hint="where learning starts", also=REWIND)


def draw(frame: FrameBuilder) -> None:
    scene, plane, layout = frame.scene, frame.plane, model.begin(frame)
    if chosen := model.settings(scene):
        frame.say(f"{IGNORED}, not with {chosen}.")
    start = fit = frame.attempt(_start, scene)
    frame.timeline = Timeline(0, 1, "Nothing to learn yet")
    if start and scene.sample.step != 0 and (history := frame.attempt(history_of, scene)):
        at, fit = history.step_of(scene), frame.attempt(_fit, scene)
        frame.timeline, frame.caption = Timeline(at, len(history.steps), _label(at)), _caption(history, at)
    elif start:
        at = controls.step_of(scene, 2 * MAX_ROUNDS)
        frame.timeline, (gamma, error) = Timeline(at, 2 * MAX_ROUNDS + 1, _label(at)), _cells(start)
        frame.caption = f"At γ = {gamma}, the best weights leave a squared error of {error}."
        fit, frame.instruction = (None, "") if at else (start, "Press Play.")
    frame.add_plane([*network_layers.classified(plane, fit), *network_layers.handles(plane, layout.centers)])
    frame.controls = [
        start_slider(scene, plane),
        replace(controls.k_slider(scene), also={**controls.K_CHOSEN, **REWIND}),
        controls.switch("one γ for each center", scene, "gamma_per_center"),
    ]
    rows = [
        ["Start", *_cells(start), *scores.cells(start, frame, _start, scene)],
        ["Now", *_cells(fit), *scores.cells(fit, frame, _start if fit is start else _fit, scene)],
    ]
    frame.tables = [Table("learning", ["", "γ", "squared error", *scores.head(plane)], rows)]
    frame.formulas, frame.own = FORMULAS, {edit: {**patch, **REWIND} for edit, patch in frame.own.items()}


def _cells(fit: fits.Fit[Network] | None) -> list[str]:
    """Its γ, or their range, and its squared error."""
    if not fit:
        return ["–", "–"]
    low, high = number(np.min(fit.model.gamma)), number(np.max(fit.model.gamma))
    return [low if low == high else f"{low} to {high}", number(fit.model.squared_error)]


def _label(at: int) -> str:
    return f"Round {(at + 1) // 2}: " + ("fix w, descend on γ" if at % 2 else "fix γ, solve for w")


def _caption(history: History, at: int) -> str:
    if at == len(history.steps) - 1:
        return _verdict(history.learned)
    before, now = (number(step.squared_error, 4) for step in history.steps[at - 1 : at + 1])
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


def _errors(plane: Plane, centers: Pairs, gamma: float, per_center: bool, span: Span) -> list[Floats]:
    """Of the best w for each γ of the `span`, and of every half-step."""

    def row(h: Network) -> tuple[float, float, float | None]:
        return math.exp(np.log(h.gamma).mean()), h.squared_error, fits.e_out(plane, h)

    xy, steps = np.reshape(centers, (-1, 2)), cached(_history)(plane, centers, gamma, per_center).steps
    curve = [fit_network(plane.X, plane.y, xy, each) for each in np.geomspace(*span, CURVE_POINTS)]
    return [np.array(list(map(row, networks)), float) for networks in (curve, steps)]


def _chart(scene: Scene) -> Chart:
    plane, centers, gamma = _problem(scene)
    slider = start_slider(scene, plane)
    span = min(slider.low, gamma) / 2, max(slider.high, gamma) * 2
    curve, path = jobs.result(_errors, plane, centers, gamma, scene.network.gamma_per_center, span)
    at, both = controls.step_of(scene, len(path) - 1), np.vstack([curve, path])
    low, high = np.log10([both[:, 0].min(), both[:, 0].max()])
    name = "γ, geometric mean" if scene.network.gamma_per_center else "γ"
    titles = ["Squared error"]
    if not np.isnan(curve).any():
        titles.append(scores.head(plane)[1].capitalize())
    traces, axes, headings = [], {}, []
    for n, title in enumerate(titles, 1):
        x, y = ("x", "y") if n == 1 else ("x2", "y2")
        best = charts.line(curve[:, 0], curve[:, n], "muted", "best w for one γ", dash="dot")
        taken = charts.line(path[: at + 1, 0], path[: at + 1, n], "network", "path", width=3)
        now = charts.marks(path[[at], 0], path[[at], n], "ink", "now", size=12)
        for each in best, taken, now:
            traces.append(each | {"xaxis": x, "yaxis": y, "showlegend": n == 1 and each is best})
        domain = [(n - 1) * 0.59, 1 - (len(titles) - n) * 0.59]
        ticks = charts.decades(low, high, most=4)
        axes[f"xaxis{x[1:]}"] = charts.axis(name, low, high, type="log", domain=domain, anchor=y, **ticks)
        top = 1.08 * both[:, n].max() or 1
        form = ".0%" if n == 2 else ""
        axes[f"yaxis{y[1:]}"] = charts.axis("", 0, top, anchor=x, domain=[0, 0.88], nticks=4, tickformat=form)
        place = {"xref": f"{x} domain", "yref": f"{y} domain", "x": 0.5, "y": 1, "yanchor": "bottom"}
        headings.append({"text": title, "showarrow": False, **place})
    legend = {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"}
    return charts.flat("learning", traces, annotations=headings, legend=legend, **axes)


# After a descent on γ the weights are no longer a fit to anything, so the export takes the step before.
TAB = model.tab(
    "Learning γ",
    draw,
    chart=_chart,
    models={"network": partial(_fit, every=2)},
    measured={"network": _fit},
    question="Can the network learn how wide its bumps should be?",
    rare=True,
)
