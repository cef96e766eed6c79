"""The RBF network against a neural network with as many tanh units: local bumps against half-planes."""

import numpy as np

from core import InputError, Network
from core.checks import Floats
from core.neural import NeuralNetwork, fit_neural
from explorer import contours, fits, jobs
from explorer.fits import Fit
from explorer.frame import Button, Field, Frame, Layer, Lines, Panel, Slider
from explorer.plane import Plane
from explorer.scene import Scene
from explorer.views.network import model, picture
from explorer.views.parts import controls, layers, scores
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number

MAX_UNITS = 50  # a step of training takes N × K² operations
IDLE = 0.01  # a unit that moves h by less than this, all over the window, plays no part
NEURAL = ("Neural network", r"h(x) = \sum_{k=1}^{K} w_k \tanh(a_k \cdot x + c_k) + b")


def trained(plane: Plane, K: int, seed: int) -> Fit[NeuralNetwork]:
    return fits.scored(plane, fit_neural(plane.X, plane.y, K, seed=seed))


def _by_a_worker(plane: Plane, K: int, seed: int) -> Fit[NeuralNetwork]:
    fits.need_both_classes(plane)
    if K > MAX_UNITS:
        raise InputError(f"The neural network takes at most {MAX_UNITS} units, not {K}.")
    return jobs.result(trained, plane, K, seed)


def draw(scene: Scene) -> Frame:
    layout, left, right = model.layout_of(scene), Remarks(), Remarks()
    plane, K = layout.plane, max(len(layout.centers), 1)
    k = min(scene.unit, K) - 1
    rbf = model.attempted(scene, layout, left)
    model.mention_settings(scene, left)
    neural = right.attempt(_by_a_worker, plane, K, scene.neural_seed) if rbf else None
    if neural and not neural.model.converged:
        right.say("Training was stopped while its error was still falling.")
    bumps = [*picture.bump(plane, rbf.model, k), picture.boundary(rbf)] if rbf else []
    halves = (
        [*_half_plane(plane, neural.model, k), picture.boundary(neural, "neural-boundary")] if neural else []
    )
    return Frame(
        [
            _panel(
                "RBF network",
                plane,
                rbf,
                [*bumps, layers.points(plane), picture.handles(layout.centers)],
                left,
            ),
            _panel("Neural network", plane, neural, [*halves, layers.points(plane)], right),
        ],
        layout="wide",
        tools=controls.point_tools(plane),
        clear=controls.CLEAR,
        actions=[
            Button(
                "Train again",
                {"neural_seed": (scene.neural_seed + 1) % 2**31},
                hint="From other random weights",
            )
        ],
        controls=[
            Slider("unit", "unit", k + 1, 1, K, "whole", hint="the one that is shaded"),
            *model.sliders(scene, plane),
        ],
        caption=_caption(plane, rbf.model, neural.model, k) if rbf and neural else "",
        formulas=[model.formula(scene), NEURAL],
        own=model.own(scene, layout),
        pending=right.pending,
    )


def _panel(
    title: str,
    plane: Plane,
    fit: Fit[Network] | Fit[NeuralNetwork] | None,
    drawn: list[Layer],
    remarks: Remarks,
) -> Panel:
    name = title.split()[0].lower()
    e_in, e_out = scores.cells(fit)
    return layers.panel(name, plane, drawn, title=f"{title}: E_in {e_in}, E_out {e_out}", notes=remarks.notes)


def _unit(plane: Plane, network: NeuralNetwork, k: int) -> Floats:
    """aₖ·x + cₖ on the window's grid."""
    xs, ys = contours.grid(plane.box, picture.UNIT_GRID)
    return network.directions[k, 0] * xs + network.directions[k, 1] * ys[:, None] + network.offsets[k]


def _half_plane(plane: Plane, network: NeuralNetwork, k: int) -> list[Layer]:
    """tanh runs from −1 to 1. It is shaded from off to on, as a bump is."""
    inputs = _unit(plane, network, k)
    edge = contours.trace(*contours.grid(plane.box, picture.UNIT_GRID), inputs)
    return [
        Field("unit", (1 + np.tanh(inputs)) / 2, ("truth", "truth"), 0.6),
        Lines("unit-edge", edge, "truth", 3),
    ]


def _caption(plane: Plane, rbf: Network, neural: NeuralNetwork, k: int) -> str:
    radius = controls.half_height_radius(float(rbf.gamma))
    bump = f"Bump {k + 1} is on only within {number(radius, 2)} of its center."
    if np.ptp(neural.weights[k] * np.tanh(_unit(plane, neural, k))) < IDLE:
        return f"{bump} Training has left tanh unit {k + 1} idle: the others were enough."
    return f"{bump} Tanh unit {k + 1} is on across a whole half-plane, however far from the data."
