"""The caption says why the picture is as it is, and offers the one move that trial fits show to help."""

import math
from dataclasses import dataclass

import numpy as np

from core import Clustering, InputError
from core.bumps import bump_matrix
from core.samples import target
from explorer.compute import jobs
from explorer.datasets.plane import Plane
from explorer.fitting.fits import Fit
from explorer.frame import Button
from explorer.views.compare.fitted import Models, network_on
from explorer.views.compare.plane_layers import NAMES
from explorer.views.compare.trials import Trial, Trials, trials_of
from explorer.views.parts import controls, lloyd
from explorer.views.parts.remarks import Remarks, trusted
from explorer.views.parts.words import counted, number, percent

MAX_POINTS = 1000  # beyond them the trial fits take many seconds, and the caption only describes
LEAST_GAIN = 0.04  # of error, for a move to be worth making
STANDARD_ERRORS = 1.0  # by which a validation error must fall
NEAR_ENOUGH = 0.1  # an error within this of the noise can be about right
SLIGHT = 0.01  # a change of error that is not worth a word
REACH = 0.1  # a bump reaches as far as it keeps this share of its height
NOISE = 0.1  # the share of labels that the caption offers to flip
SYMBOLS = {"gamma": "γ", "K": "K", "C": "C"}


@dataclass(frozen=True)
class Diagnosis:
    text: str
    move: Button | None = None
    due: bool = False  # the trial fits are yet to come


def caption_of(models: Models, remarks: Remarks) -> Diagnosis:
    scene, plane = models.scene, models.plane
    if models.run and models.stepping:
        step = lloyd.explanation(models.run, models.step)
        return Diagnosis(f"{step} {_cost_of_lloyd(models, models.run)}".strip())
    if not (models.network and models.svm and trusted(models.svm.model)):
        return Diagnosis("")
    described = _description(models)
    if scene.models.exact or len(plane.y) > MAX_POINTS:
        return Diagnosis(described)
    if jobs.in_draft():
        return Diagnosis(described, due=True)
    try:
        trials = trials_of(scene, plane)
    except jobs.Pending:
        remarks.pending = True
        return Diagnosis(described, due=True)
    except InputError:
        return Diagnosis(described)
    helpful = [trial for trial in trials.changes if _helps(trial, trials, plane)]
    if helpful:
        return _advice(models, max(helpful, key=lambda trial: sum(trial.gains.values())))
    return _praise(models, trials) or Diagnosis(described)


def _helps(trial: Trial, trials: Trials, plane: Plane) -> bool:
    """γ drives both models, so one's loss counts against the other's gain, and moves never go in circles."""
    model = _gainer(trial)
    before, gain = trials.errors[model], trial.gains[model]
    chance = 0 if plane.generator else STANDARD_ERRORS * math.sqrt((2 * before - gain) / len(plane.y))
    least = max(LEAST_GAIN, chance)
    return gain >= least and sum(trial.gains.values()) >= least


def _gainer(trial: Trial) -> str:
    return max(trial.gains, key=lambda model: trial.gains[model])


def _advice(models: Models, trial: Trial) -> Diagnosis:
    model, setting = _gainer(trial), trial.setting
    up = trial.value > (models.scene[setting] or math.inf)
    patch = {setting: trial.value, **(controls.K_CHOSEN if setting == "K" else {})}
    label = f"{'Raise' if up else 'Lower'} {SYMBOLS[setting]} to {number(trial.value)}"
    error = "test" if models.plane.generator else "validation"
    hint = f"In a trial, this lowered the {NAMES[model]}'s {error} error"
    cause = _too_stiff(models, model, setting) if up else _too_free(models, model, setting)
    return Diagnosis(cause, Button(label, patch, hint=hint, name="move"))


def _too_stiff(models: Models, model: str, setting: str) -> str:
    """Why a larger setting helps."""
    fit = models.fitted[model]
    wrong = (
        f"It gets {fit.errors:,} of its {len(models.plane.y):,} training points wrong." if fit.errors else ""
    )
    if setting == "K":
        return f"The network has too few centers to follow the classes. {wrong}".strip()
    if setting == "C":
        return f"Mistakes are too cheap for the SVM, so it hardly tries to avoid them. {wrong}".strip()
    if model == "svm":
        return f"The SVM's bumps are too wide, so its boundary cannot bend enough. {wrong}".strip()
    # Wide bumps do not stiffen a network: its weights grow to make up for them.
    return "The network's bumps overlap so much that its weights grow large. Narrower ones do better here."


def _too_free(models: Models, model: str, setting: str) -> str:
    """Why a smaller setting helps."""
    plane, fit = models.plane, models.fitted[model]
    if setting == "gamma" and model == "network":
        heights = bump_matrix(plane.X, fit.sources, models.scene.models.gamma).max(axis=1)
        if beyond := np.count_nonzero(heights < REACH):
            points = f"{beyond:,} of its {len(heights):,} training points"
            return f"The network's bumps are too narrow to reach {points}."
        return "The network's bumps are too narrow to cover the space between its training points."
    chased = _flipped_labels_followed(models, model)
    chasing = f"its boundary chases {counted(chased, 'flipped label') if chased else 'single points'}"
    if setting == "K":
        return f"The network has too many centers: {chasing} and misses the pattern."
    if setting == "C":
        return f"Mistakes cost the SVM too much: {chasing} and misses the pattern."
    if chased:
        return f"The SVM's bumps are too narrow: {chasing} and misses the pattern."
    return "The SVM's bumps are too narrow to cover the space between its training points."


def _flipped_labels_followed(models: Models, model: str) -> int:
    plane = models.plane
    if not plane.generator:
        return 0
    flipped = target(plane.generator, plane.seed).predict(plane.X) != plane.y
    return int(np.count_nonzero(flipped & (models.fitted[model].model.predict(plane.X) == plane.y)))


def _praise(models: Models, trials: Trials) -> Diagnosis | None:
    scene, plane = models.scene, models.plane
    if not all(error <= plane.noise + NEAR_ENOUGH for error in trials.errors.values()):
        return None
    if any(isinstance(fit, Fit) and fit.all_as for fit in models.fitted.values()):
        return None
    larger = [t for t in trials.changes if t.setting != "gamma" and t.value > (scene[t.setting] or math.inf)]
    harmless = all(gain > -SLIGHT for trial in larger for gain in trial.gains.values())
    if plane.generator and scene.sample.points is None and not plane.noise and harmless:
        hint = f"Flip {percent(NOISE)} of the labels"
        move = Button("Add noise", {**controls.with_data(scene), "noise": NOISE}, hint=hint, name="move")
        return Diagnosis(
            "Both models are about right. No label here is wrong, so there is nothing to overfit.", move
        )
    return Diagnosis("Both models are about right: no other γ, K or C clearly does better on its own.")


def _description(models: Models) -> str:
    """What the picture shows, with no claim about new points."""
    network, svm = models.fitted["network"], models.fitted["svm"]
    if isinstance(svm, Fit) and isinstance(network, Fit) and svm.all_as and svm.all_as == network.all_as:
        given, other = svm.all_as
        missed = f"so they miss {counted(svm.errors, 'point')} of class “{other}”"
        return f"Both models call every point “{given}”, {missed}."
    agree = f"The two agree on {percent(float(np.mean(network.regions == svm.regions)))} of the picture."
    if models.scene.models.exact:
        return f"With a center on every point, the network obeys every label, right or wrong. {agree}"
    wrong = f"{network.errors:,} of the {len(models.plane.y):,} training points wrong"
    return f"The network gets {wrong}, and the SVM {svm.errors:,}. {agree}"


def _cost_of_lloyd(models: Models, run: Clustering) -> str:
    """Only where an earlier step's centers gave the network a clearly lower test error."""
    if not (models.network and (now := models.network.e_out)):
        return ""
    if jobs.in_draft() or len(models.plane.y) > MAX_POINTS:
        return ""
    earlier = [step.centers for step in run.steps[: models.step] if step.kind in ("start", "move")]
    networks = (network_on(models.plane, centers, models.scene.models.gamma) for centers in earlier)
    best = min((fit.e_out for fit in networks if fit.e_out is not None), default=now)
    if now < best + SLIGHT:
        return ""
    rise = f"from {percent(best)} to {percent(now)}"
    return f"The network's test error is up {rise}: a better clustering need not classify better."
