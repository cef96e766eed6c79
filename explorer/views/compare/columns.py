"""One line on how the same two models do with all of a table's columns."""

from collections.abc import Callable, Hashable

from core import Gaussian, InputError, Kernel
from explorer.compute import jobs
from explorer.datasets.plane import Plane
from explorer.files.picking import is_edited, is_standardised, source_of
from explorer.fitting import columns
from explorer.scene import Scene
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number, percent


def on_all_columns(scene: Scene, plane: Plane, kernel: Kernel, remarks: Remarks) -> str:
    """Nothing while only a pair of the classes is on show, as the errors beside it are then the pair's."""
    if scene.data.class_pair or not (source := source_of(scene)):
        return ""
    choice = source.taken.choice
    if not (space := columns.space_of(source.table, choice, is_standardised(scene, choice))):
        return ""
    gamma = columns.equivalent_gamma(scene.models.gamma, plane.points, space)
    kernel = Gaussian(gamma) if isinstance(kernel, Gaussian) else kernel
    K, seed = None if scene.models.exact else scene.models.K, scene.models.start_seed
    network = _error_text(remarks, columns.network_error, space, K, gamma, seed, inline=bool(K))
    svm = _error_text(remarks, columns.svm_error, space, kernel, scene.models.C, scene.models.scheme)
    edited = is_edited(scene, source.taken)
    facts = {"standardised": space.standardised, "gaps filled": space.filled, "without your edits": edited}
    how = [*(fact for fact, holds in facts.items() if holds), f"γ = {number(gamma, 2)}"]
    return f"On all {space.X.shape[1]} columns of numbers: network {network}, SVM {svm} ({', '.join(how)})."


def _error_text(remarks: Remarks, error: Callable[..., float], *args: Hashable, inline: bool = True) -> str:
    try:
        return percent(jobs.result(error, *args, inline=inline))
    except jobs.Pending:
        remarks.pending = True
        return "…"
    except InputError:
        return "has no sound fit"
