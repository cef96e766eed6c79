"""The caption says why the picture is as it is, and offers the one move that trial fits show to help."""

import math
from dataclasses import dataclass

import numpy as np

from core import Clustering, InputError
from core.bumps import bump_matrix
from core.samples import target
from explorer.compute import jobs
from explorer.datasets.plane import Plane
from explorer.fitting import fits
from explorer.frame import Button
from explorer.views.compare.fitted import Models
from explorer.views.compare.plane_layers import NAMES
from explorer.views.compare.trials import Trial, trials_of
from explorer.views.parts import controls, lloyd
from explorer.views.parts.cells import is_exact, validated_count
from explorer.views.parts.remarks import Remarks, trusted
from explorer.views.parts.words import counted, number, percent

MAX_POINTS = 1000  # beyond them the trial fits take many seconds, and the caption only describes
LEAST_GAIN = 0.04  # of error, for a move to be worth making
LEAST_CURE = 0.02  # the same, for a model that is known to have learnt most of the flipped labels
STANDARD_ERRORS = 2  # by which a validation error must fall
NEAR_ENOUGH = 0.1  # an error within this of the noise can be about right
UNSEEN_MISTAKES = 2  # added to those of validation, so that a few lucky points earn no praise
SLIGHT = 0.01  # a smaller change of error counts as none
REACH = 0.1  # a bump reaches as far as it keeps this share of its height
NOISE = 0.15  # the share of labels that the caption offers to flip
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
    if best := _best(trials, models):
        return Diagnosis(_cause(models, best), _move(best, plane))
    return _praise(models, trials) or Diagnosis(_gap(trials, plane) or described)


def _best(trials: list[Trial], models: Models) -> Trial | None:
    """γ drives both models, so one's loss counts against the other's gain, and moves never go in circles."""

    def joint_gain(trial: Trial) -> float:
        return sum(each.gain for each in trials if (each.setting, each.value) == (trial.setting, trial.value))

    def is_clear(trial: Trial) -> bool:
        least = _least_change(trial, models.plane)
        return trial.gain >= least and joint_gain(trial) >= least

    clear = list(filter(is_clear, trials))
    if 2 * _out_of_reach(models) > len(models.plane.y):  # More centers would help too, but hide the cause.
        clear = [trial for trial in clear if trial.setting == "gamma" and not trial.up] or clear
    return max(clear, key=lambda trial: (joint_gain(trial), trial.gain), default=None)


def _least_change(trial: Trial, plane: Plane) -> float:
    """That is worth a word, and that chance does not explain."""
    if is_exact(plane) and trial.before.e_in < plane.noise / 2 < trial.after.e_in:
        return LEAST_CURE
    standard_error = math.sqrt((trial.before.e_out + trial.after.e_out) / validated_count(plane))
    return max(LEAST_GAIN, 0 if is_exact(plane) else STANDARD_ERRORS * standard_error)


def _move(trial: Trial, plane: Plane) -> Button:
    label = f"{'Raise' if trial.up else 'Lower'} {SYMBOLS[trial.setting]} to {number(trial.value)}"
    patch = {trial.setting: trial.value, **(controls.K_CHOSEN if trial.setting == "K" else {})}
    error = f"the {NAMES[trial.model]}'s {_measure(plane)}"
    hint = f"It takes {error} from {percent(trial.before.e_out)} to {percent(trial.after.e_out)}"
    return Button(label, patch, hint=hint, name="move")


def _measure(plane: Plane) -> str:
    return "test error" if is_exact(plane) else "validation error"


def _cause(models: Models, trial: Trial) -> str:
    """A model is too stiff only if the move lowers its training error, and chases points only if not."""
    fit, N = models.fitted[trial.model], len(models.plane.y)
    wrong = f"It gets {fit.errors:,} of its {N:,} training points wrong."
    fits_closer = trial.after.e_in < trial.before.e_in
    match trial.model, trial.setting, trial.up:
        case "network", "K", True if fits_closer:
            return f"The network has too few centers to follow the classes. {wrong}"
        case "svm", "C", True if fits_closer:
            return f"Mistakes are too cheap for the SVM, so it puts up with them. {wrong}"
        # Wide bumps do not stiffen a network: its weights grow to make up for them.
        case "svm", "gamma", True if fits_closer:
            return f"The SVM's bumps are too wide, so its boundary cannot bend enough. {wrong}"
        case "network", "gamma", False if beyond := _out_of_reach(models):
            return f"The network's bumps are too narrow to reach {beyond:,} of its {N:,} training points."
        case "network", "K", False if not fits_closer:
            return f"The network has too many centers: {_chase(models, trial)}."
        case "svm", "C", False if not fits_closer:
            return f"Mistakes cost the SVM too much: {_chase(models, trial)}."
        case "svm", "gamma", False if trial.after.e_in > trial.before.e_in:
            return f"The SVM's bumps are too narrow: {_chase(models, trial)}."
        case model, "gamma", False:
            return f"The {NAMES[model]}'s bumps are too narrow to cover the gaps between its training points."
    larger = "larger" if trial.up else "smaller"
    return f"The {NAMES[trial.model]} does better here with a {larger} {SYMBOLS[trial.setting]}."


def _out_of_reach(models: Models) -> int:
    heights = bump_matrix(models.plane.X, models.fitted["network"].sources, models.scene.models.gamma)
    return int(np.count_nonzero(heights.max(axis=1) < REACH))


def _chase(models: Models, trial: Trial) -> str:
    """Only a generator knows which labels are flipped."""
    plane, chased = models.plane, 0
    if plane.generator:
        flipped = target(plane.generator, plane.seed).predict(plane.X) != plane.y
        followed = models.fitted[trial.model].model.predict(plane.X) == plane.y
        chased = int(np.count_nonzero(flipped & followed))
    what = counted(chased, "flipped label") if chased else "single points"
    return f"its boundary chases {what} and misses the pattern. That is overfitting"


def _praise(models: Models, trials: list[Trial]) -> Diagnosis | None:
    """Where no move helps, and both errors are low."""
    scene, plane = models.scene, models.plane
    doubt = 0 if is_exact(plane) else UNSEEN_MISTAKES / validated_count(plane)
    if not all(trial.before.e_out + doubt <= plane.noise + NEAR_ENOUGH for trial in trials):
        return None
    if any(fit.all_as for fit in models.fitted.values()):
        return None
    clean = is_exact(plane) and scene.sample.points is None and not plane.noise
    larger = [trial for trial in trials if trial.up and trial.setting != "gamma"]
    tried_every_K = len(plane.y) >= 2 * controls.SLIDER_MAX_K
    if clean and tried_every_K and all(trial.gain > -SLIGHT for trial in larger):
        hint = f"Flip {percent(NOISE)} of the labels"
        move = Button("Add noise", {**controls.with_data(scene), "noise": NOISE}, hint=hint, name="move")
        return Diagnosis(
            "Both models are about right. No label is wrong, so there is nothing to overfit.", move
        )
    closer = [trial for trial in larger if trial.after.e_in < trial.before.e_in]
    worst = min(closer, key=lambda trial: trial.gain, default=None)
    if worst and worst.gain <= -_least_change(worst, plane):
        setting = f"{SYMBOLS[worst.setting]} = {number(worst.value)}"
        return Diagnosis(f"Both models are about right. At {setting} the {NAMES[worst.model]} would overfit.")
    return Diagnosis("Both models are about right: no other γ, K or C is clearly better.")


def _gap(trials: list[Trial], plane: Plane) -> str:
    """Of a model that does far better on its own points, where no move is known to help."""
    for trial in trials:
        training, unseen, _ = trial.before
        if unseen > 2 * training + plane.noise + NEAR_ENOUGH:
            errors = f"training error is {percent(training)} but its {_measure(plane)} is {percent(unseen)}"
            return f"The {NAMES[trial.model]}'s {errors}: it knows this sample better than the pattern."
    return ""


def _description(models: Models) -> str:
    """What the picture shows, with no claim about new points."""
    network, svm = models.fitted["network"], models.fitted["svm"]
    if svm.all_as and svm.all_as == network.all_as:
        given, other = svm.all_as
        missed = f"so they miss {counted(svm.errors, 'point')} of class “{other}”"
        return f"Both models call every point “{given}”, {missed}."
    shared = np.count_nonzero(network.regions == svm.regions) / svm.regions.size
    agree = f"The two agree on {percent(shared)} of the picture."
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
    networks = (fits.network(models.plane, centers, models.scene.models.gamma) for centers in earlier)
    best = min((fit.e_out for fit in networks if fit.e_out is not None), default=now)
    if now < best + SLIGHT:
        return ""
    rise = f"from {percent(best)} to {percent(now)}"
    return f"The network's test error is up {rise}: a better clustering need not classify better."
