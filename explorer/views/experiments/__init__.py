"""Experiments: the errors over a whole range of settings, and over many fresh samples."""

from explorer.views.experiments import curves, maps, runs
from explorer.views.tab import View

TABS = {
    "network-map": maps.NETWORK_TAB,
    "svm-map": maps.SVM_TAB,
    "curves": curves.TAB,
    "runs": runs.TAB,
}
VIEW = View("experiments", "Experiments", TABS, zooms=False)
