"""The RBF network against a neural network with as many tanh units: local bumps against half-planes."""

import math
from dataclasses import replace

import numpy as np

from core import InputError, Network
from core.checks import Floats
from core.neural import NeuralNetwork, fit_neural, tidied
from explorer.compute import jobs
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting import contours, fits
from explorer.fitting.fits import Fit
from explorer.frame import Button, Field, Layer, Lines, Slider
from explorer.scene import Scene
from explorer.scene.fields import next_seed
from explorer.views.network import model, network_layers
from explorer.views.parts import controls, layers, scores
from explorer.views.tab import FrameBuilder

MAX_UNITS = 50  # a step of training takes N × K² operations
DRAFT_STEPS, DRAFT_WORK = 12, 2_000_000  # the most steps for a draft, and the most such operations
IDLE = 0.01  # a unit that moves h by less than this, all over the window, plays no part
NEURAL = ("Neural network", r"h(x) = \sum_{k=1}^{K} w_k \tanh(a_k \cdot x + c_k) + b")


def trained(plane: Plane, K: int, seed: int, last: Fit[NeuralNetwork] | None = None) -> Fit[NeuralNetwork]:
    """From the seed's weights. A draft takes a few steps from the `last` fit, and reorders no units."""
    fits.need_both_classes(plane)
    if K > MAX_UNITS:
        raise InputError(f"The neural network takes at most {MAX_UNITS} units, not {K}.")
    if last is None:
        return fits.scored(plane, tidied(fit_neural(plane.X, plane.y, K, seed=seed), plane.X))
    steps = min(math.ceil(DRAFT_WORK / (len(plane.y) * K * K)), DRAFT_STEPS)
    return fits.scored(plane, fit_neural(plane.X, plane.y, K, max_steps=steps, start=last.model))


def _fold_fit(scene: Scene, K: int) -> Fit[NeuralNetwork]:
    return jobs.result(trained, plane_of(scene), K, scene.network.neural_seed)


def draw(frame: FrameBuilder) -> None:
    scene, layout, right = frame.scene, model.begin(frame), frame.separate_remarks()
    plane, K = layout.plane, max(len(layout.centers), 1)
    k = min(scene.network.unit, K) - 1
    rbf = model.attempted(frame, layout)
    seed, title = scene.network.neural_seed, "Neural network"
    neural = right.attempt(jobs.warm_result, (trained, K, seed), trained, plane, K, seed) if rbf else None
    if neural and neural.model.resumed:
        title += ": a rough fit, until you let go"
    elif neural and not neural.model.converged:
        right.say("Training was stopped while its error was still falling.")
    bumps: list[Layer] = []
    halves: list[Layer] = [layers.points(plane)]
    if rbf:
        bumps = [
            *network_layers.bump(plane, rbf.model, k),
            replace(network_layers.widths(plane, rbf.model), legend=""),
            network_layers.boundary(rbf),
        ]
    if neural:
        halves = [
            *_half_planes(plane, neural.model, k),
            network_layers.boundary(neural, "neural-boundary"),
            *halves,
        ]
    bumps += [layers.points(plane), *network_layers.handles(plane, layout.centers, size=8)]
    gamma = controls.gamma_slider(plane, scene.models.gamma)
    unit = Slider("unit", "unit", k + 1, 1, K, "whole")
    frame.say(_errors(plane, *scores.cells(rbf, frame, model.fit_of, scene)))
    right.say(_errors(plane, *scores.cells(neural, right, _fold_fit, scene, K)))
    reseeded = {"neural_seed": next_seed(seed)}
    frame.add_plane(bumps, "rbf", title="RBF network", controls=[gamma], notes=frame.notes)
    frame.add_plane(halves, "neural", title=title, controls=[unit], notes=right.notes)
    frame.actions.append(Button("Train again", reseeded, hint="From other weights", name="train_again"))
    frame.controls += controls.without_hints([controls.k_slider(scene)])
    frame.caption = _caption(plane, rbf.model, neural.model, k) if rbf and neural else ""
    frame.formulas = [model.formula(scene), NEURAL]


def _errors(plane: Plane, e_in: str, e_out: str) -> str:
    return f"Training error {e_in}, {scores.head(plane)[1]} {e_out}.".replace("?.", "?")


def _unit(plane: Plane, network: NeuralNetwork, k: int) -> Floats:
    """aₖ·x + cₖ on the window's grid."""
    xs, ys = contours.grid(plane.box, network_layers.UNIT_GRID)
    return network.directions[k, 0] * xs + network.directions[k, 1] * ys[:, None] + network.offsets[k]


def _half_planes(plane: Plane, network: NeuralNetwork, k: int) -> list[Layer]:
    """Where each unit changes sign. Unit k is shaded from off (−1) to on (+1), as a bump is."""
    grid = contours.grid(plane.box, network_layers.UNIT_GRID)
    inputs = [_unit(plane, network, each) for each in range(len(network.weights))]
    edges = [contours.trace(*grid, each) for each in inputs]
    return [
        Field("unit", (1 + np.tanh(inputs[k])) / 2, ("truth", "truth"), network_layers.UNIT_OPACITY),
        Lines("unit-edge", edges[k], "truth", 3),
        Lines("edges", contours.joined(edges), "muted", 1.2, opacity=0.55),
    ]


def _caption(plane: Plane, rbf: Network, neural: NeuralNetwork, k: int) -> str:
    radius = layers.half_height_radius(float(rbf.gamma))
    bump = f"Bump {k + 1} is local: it falls to half at {controls.distance(plane, radius)} from its center."
    if np.ptp(neural.weights[k] * np.tanh(_unit(plane, neural, k))) < IDLE:
        return f"{bump} Training has left tanh unit {k + 1} idle: the others were enough."
    return f"{bump} Tanh unit {k + 1} is not: it covers a whole half-plane."


TAB = model.tab(
    "Against a neural network",
    draw,
    "circles",
    question="How does a bump differ from a neural network's unit?",
    rare=True,
)
