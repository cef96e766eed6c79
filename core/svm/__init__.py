"""The support vector machine."""

from core.svm.fit import fit_svm
from core.svm.model import SVM

__all__ = ["SVM", "fit_svm"]
