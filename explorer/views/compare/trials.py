"""The errors of Compare's two models with one of γ, K and C changed. No held-out row is ever looked at."""

import math
from dataclasses import dataclass
from functools import partial

from core import SVM, Gaussian, Kernel, fit_network
from core.classes import Scheme
from core.constants import Mask
from core.experiments.folds import deal, fit_svms, held_out, network_mistakes, svm_mistakes
from core.samples import out_of_sample_error
from explorer.compute import jobs
from explorer.compute.cache import cached
from explorer.datasets.plane import Plane
from explorer.fitting import starts
from explorer.scene import DEFAULT, Scene
from explorer.views.compare.fitted import kernel_of
from explorer.views.parts.controls import SLIDER_MAX_K, gamma_scale
from explorer.views.parts.cross_validation import MAX_INLINE_POINTS

GAMMAS = (0.3, 1, 3, 10, 30)  # on the lecture's square
KS = (4, 6, 9, 14, 20, 30, SLIDER_MAX_K)
CS = (0.1, 1, 10, 100, 1000)


@dataclass(frozen=True)
class Trial:
    setting: str  # its flat name
    value: float
    gains: dict[str, float]  # how far the error falls, for each model that the setting drives


@dataclass(frozen=True)
class Trials:
    errors: dict[str, float]  # of each model as it is; NaN where its fit cannot be trusted
    changes: list[Trial]


def trials_of(scene: Scene, plane: Plane) -> Trials:
    """Raises `jobs.Pending`, or InputError where a class has too few points to validate."""
    needed = DEFAULT.replaced(**scene.flat("models"), starts=scene.sample.starts)
    call = (_trials, plane, needed, kernel_of(scene))
    if found := jobs.results([call], inline=len(plane.y) <= MAX_INLINE_POINTS, background=True):
        trials: Trials = found[0]
        return trials
    raise jobs.Pending


def _trials(plane: Plane, scene: Scene, kernel: Kernel) -> Trials:
    gamma, K, C = scene.models.gamma, scene.models.K, scene.models.C or math.inf
    network = partial(_network_error, plane, scene)
    svm = partial(_svm_error, plane, scene.models.scheme)
    errors = {"network": network(K, gamma), "svm": svm(kernel, C)}

    def trial(setting: str, value: float, **after: float) -> Trial:
        return Trial(setting, value, {model: errors[model] - error for model, error in after.items()})

    changes = [trial("K", each, network=network(each, gamma)) for each in KS if 2 * each <= len(plane.y)]
    changes += [trial("C", each, svm=svm(kernel, each)) for each in CS]
    for each in (float(f"{usual * gamma_scale(plane):.1g}") for usual in GAMMAS):
        of_svm = {"svm": svm(Gaussian(each), C)} if isinstance(kernel, Gaussian) else {}
        changes.append(trial("gamma", each, network=network(K, each), **of_svm))
    return Trials(errors, changes)


def _network_error(plane: Plane, scene: Scene, K: int, gamma: float) -> float:
    """The folds share the centers on show, which have seen no label."""
    run = starts.clustering(scene.replaced(K=K), plane)
    assert run
    if plane.generator:
        model = fit_network(plane.X, plane.y, run.centers, gamma)
        return out_of_sample_error(model, plane.generator, plane.seed, plane.noise)
    mistakes = sum(network_mistakes(plane.X, plane.y, held, run.centers, gamma) for held in _folds(plane))
    return mistakes / len(plane.y)


def _svm_error(plane: Plane, scheme: Scheme, kernel: Kernel, C: float) -> float:
    if not plane.generator:
        mistakes = sum(svm_mistakes(plane.X, plane.y, held, kernel, scheme)(C) for held in _folds(plane))
        return mistakes / len(plane.y)
    match fit_svms(plane.X, plane.y, kernel, C, scheme):
        case SVM() as model, _:
            return out_of_sample_error(model, plane.generator, plane.seed, plane.noise)
    return math.nan


@cached
def _folds(plane: Plane) -> list[Mask]:
    return held_out(deal(plane.y, seed=plane.seed), plane.y)
