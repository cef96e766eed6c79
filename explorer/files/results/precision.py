"""Which models lose their picture when they are written out in float64."""

from core import Classifier, Interpolant
from core.svm.model import ExpandedSVM
from explorer.files.results import Fitted

ILL_CONDITIONED = 1e12  # from here on, a float64 solve keeps fewer than four digits


def beyond_float64(model: Fitted) -> str:
    """Why neither the script nor the written weights can give this model's picture, or nothing."""
    if isinstance(model, Classifier):
        return next(filter(None, map(beyond_float64, model.models)), "")
    if isinstance(model, ExpandedSVM):
        where = "With this polynomial kernel"
    elif isinstance(model, Interpolant) and model.condition >= ILL_CONDITIONED:
        where = f"At γ = {model.gamma:.4g}"
    else:
        return ""
    return (
        f"{where} the weights cancel beyond the digits of float64, so a plain solve, or a "
        "sum of the written weights, may differ from RBF Explorer's picture."
    )
