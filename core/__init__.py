"""The mathematics: arrays in, frozen results out, in the lecture's symbols."""

from core.classes import Classifier, fit_classes
from core.clustering import Clustering, lloyd
from core.errors import InputError, NotSeparable
from core.interpolation import Interpolant, interpolate
from core.kernels import Gaussian, Kernel, Linear, Polynomial
from core.model import Model
from core.network import Network, fit_network
from core.svm import SVM, fit_svm
from core.svm.regression import SVR, fit_svr
from core.widths import LearnedGamma, learn_gamma

__all__ = [
    "SVM", "SVR", "Classifier", "Clustering", "Gaussian", "InputError", "Interpolant", "Kernel",
    "LearnedGamma", "Linear", "Model", "Network", "NotSeparable", "Polynomial", "fit_classes", "fit_network",
    "fit_svm", "fit_svr", "interpolate", "learn_gamma", "lloyd",
]  # fmt: skip
