"""What tables and captions say of an SVM."""

from core import SVM
from core.separators import is_flat
from explorer.fitting.fits import Fit
from explorer.views.parts.words import number


def has_margins(fit: Fit[SVM]) -> bool:
    """Whether a caption may speak of this fit's boundary and margins."""
    return fit.model.converged and not is_flat(fit.model)


def width(svm: SVM) -> str:
    if not svm.converged:
        return "?"
    return "∞" if is_flat(svm) or not svm.norm else number(2 / svm.norm)
