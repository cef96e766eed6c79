"""Compare's question for a numeric target: K bumps by least squares, against support vector regression."""

import math
from typing import Any

import numpy as np

from core import SVR, Network
from explorer.frame import Button, Choice, Control, Note, Panel, Slider, Tool
from explorer.scene import Patch, Scene
from explorer.views.compare.curves import curve_layers
from explorer.views.compare.curves.regressions import (
    Fit,
    default_tube_settings,
    network_of,
    points_of,
    svr_of,
    training,
    tube_settings,
)
from explorer.views.parts import controls, formulas
from explorer.views.parts.curves import ERASE, POINT, add_line_tools, first_edit_patch, line_panel
from explorer.views.parts.line import Line, held_out_mask, is_marked
from explorer.views.parts.remarks import Remarks, trusted
from explorer.views.parts.words import counted, number
from explorer.views.tab import FrameBuilder, Tab

FORMULAS = [
    ("Network", formulas.NETWORK),
    (
        "SVR minimises",
        r"\tfrac12 \lVert w \rVert^2 + C \sum_{n=1}^{N} \max(0,\, |h(x_n) - y_n| - \varepsilon)",
    ),
]
HELD_OUT = Tool(
    "held_out",
    "Held out",
    "add",
    "curve",
    "Click to place a point that tests the fits, and takes no part in them",
    labels="curve_held",
    label_value=1,
    mark=curve_layers.HELD_OUT,
)
RESET: Patch = {"curve_centers": ()}
GAMMAS = (0.1, 1e3)
C_REACH = 1e3  # C's slider goes this many times above and below the size of the points
USUAL_SHARE = 4
SHARES = (0, 10, USUAL_SHARE, 2)  # one point in so many is held out
OVERFIT = 2  # a test error of this many times the training error is worth a word


def draw(frame: FrameBuilder) -> None:
    scene, left, right = frame.scene, frame.separate_remarks(), frame.separate_remarks()
    line, network, svr = points_of(scene), left.attempt(network_of, scene), right.attempt(svr_of, scene)
    right.notes = [note for note in right.notes if note not in left.notes]
    frame.caption, frame.move = _caption(line, network, svr)
    frame.panels = [_network_panel(scene, line, network, left), _svr_panel(scene, line, svr, right)]
    add_line_tools(frame, line)
    frame.tools, frame.own = [POINT, HELD_OUT, ERASE], _first_edits(scene, line, network)
    frame.actions, frame.formulas = [_reset(scene)], FORMULAS
    frame.onward = {"interpolation": "smoothing" if line.conflict() else "curve"}


def _network_panel(scene: Scene, line: Line, fit: Fit[Network] | None, remarks: Remarks) -> Panel:
    K = len(fit.model.centers) if fit else scene.compare.K_curve
    if scene.compare.K_curve > K:
        remarks.say(f"The training points have only {counted(K, 'place')} for a bump.")
    tops = fit.model.bias + fit.model.weights if fit else np.empty(0)
    tall = sum(not line.box[2] <= top <= line.box[3] for top in tops)
    sliders = [
        Slider(
            "K_curve", "K", scene.compare.K_curve, 1, controls.SLIDER_MAX_K, "whole", also=RESET, name="K"
        ),
        Slider("gamma_curve", "γ", scene.compare.gamma_curve, *GAMMAS, name="gamma"),
    ]
    return line_panel(
        "network",
        line,
        curve_layers.network_layers(line, fit),
        title=f"RBF network: {counted(K, 'bump')}" + (f", {tall} too tall to show" if tall else ""),
        controls=sliders,
        notes=[*_errors(fit), *remarks.notes],
    )


def _svr_panel(scene: Scene, line: Line, fit: Fit[SVR] | None, remarks: Remarks) -> Panel:
    C, epsilon = tube_settings(scene, line)
    size = 10.0 ** round(math.log10(line.height / 2))
    sliders = [
        Slider("C_curve", "C", C, size / C_REACH, size * C_REACH, name="C"),
        Slider("epsilon", "ε", epsilon, 0, line.height / 2, "linear"),
    ]
    count = f": {counted(len(fit.model.support), 'support vector')}" if fit else ""
    return line_panel(
        "svr",
        line,
        curve_layers.svr_layers(line, fit),
        title=f"Support vector regression (SVR){count}",
        controls=sliders,
        notes=[*_errors(fit), *remarks.notes],
    )


def _errors(fit: Fit[Any] | None) -> list[Note]:
    if not fit:
        return []
    doubt = "" if trusted(fit.model) else "?"
    test = "" if fit.test_error is None else f", test error {number(fit.test_error)}{doubt}"
    return [Note(f"Training error {number(fit.training_error)}{doubt}{test}")]


def _reset(scene: Scene) -> Button:
    hint = "Back to where Lloyd's algorithm put them"
    return Button("Reset bumps", RESET, not scene.curve.centers, hint, "reset_centers")


def _first_edits(scene: Scene, line: Line, network: Fit[Network] | None) -> dict[str, Patch]:
    """The first edit also fixes C and ε, which would otherwise follow a dragged point."""
    C, epsilon = tube_settings(scene, line)
    edits: dict[str, Patch] = {"curve": {**first_edit_patch(scene, line), "C_curve": C, "epsilon": epsilon}}
    if network:
        tops = curve_layers.tops(line, network.model) * line.units[2:] + line.units[:2]
        edits["curve_centers"] = {"curve_centers": tops}
    return edits


def _caption(line: Line, network: Fit[Network] | None, svr: Fit[SVR] | None) -> tuple[str, Button | None]:
    if not (network and svr and svr.model.converged):
        return "", None
    if not len(svr.model.support):
        usual = default_tube_settings(line)[1]
        lower = Button(f"Lower ε to {number(usual)}", {"epsilon": usual}, name="move")
        flat = "The tube holds every point, so the SVR stays flat and needs no support vector."
        return flat, lower if 2 * usual < np.ptp(training(line)[1]) else None
    if network.test_error is None or svr.test_error is None:
        hold = Button(f"Hold out 1 in {USUAL_SHARE}", _holding_out(USUAL_SHARE), name="move")
        untested = "No point is held out, so there is no test error to tell how new points would fare."
        return untested, hold if any(held_out_mask(line.points, USUAL_SHARE)) else None
    fits: dict[str, Fit[Any]] = {"network": network, "SVR": svr}
    for name, fit in fits.items():
        if (test := fit.test_error or 0) > OVERFIT * fit.training_error + 0.02 * line.height:
            errors = f"training error is {number(fit.training_error)} but its test error is {number(test)}"
            return f"The {name}'s {errors}: it has learnt this sample, not the pattern.", None
    share = f"{len(svr.model.support):,} of {line.held.count(0):,}"
    return f"The network answers to every point; the SVR only to the {share} on or outside its tube.", None


def _holding_out(every: int) -> Patch:
    return {"curve_held_every": every, "curve_held": ()}


def _data(scene: Scene) -> list[Control | Note]:
    line = points_of(scene)
    shares = sorted({*SHARES, scene.interpolation.curve_held_every}, key=lambda every: every and 1 / every)
    options: list[tuple[str, Patch]] = [
        (f"1 point in {every}" if every else "None", _holding_out(every)) for every in shares
    ]
    selected = shares.index(scene.interpolation.curve_held_every)
    if is_marked(scene):
        options, selected = [*options, ("As placed", {"curve_held": scene.curve.held})], len(options)
    counts = f"Held out: {sum(line.held):,} of {counted(len(line.points), 'point')}."
    errors = f"An error is the root mean square miss, in the units of {line.axes[1]}."
    return [
        Choice("Held out", options, selected, "curve_held_every", look="menu"),
        Note(f"{counts} {errors}"),
        Note(f"Both models have the same γ. {line.rescaling()}".strip()),
    ]


TAB = Tab(
    "Curves",
    draw,
    data=_data,
    models={"network": network_of, "svr": svr_of},
    points=lambda scene: points_of(scene).exported(holding_out=True),
    measured={"network": None, "curve_network": network_of},
    question="How do the two models fit a curve?",
)
