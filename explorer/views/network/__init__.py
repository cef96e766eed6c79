"""The RBF network: K bumps, and the weights that least squares gives them."""

from explorer.views.network import diagram, learning, matrix, neural, weights
from explorer.views.tab import View

TABS = {
    "weights": weights.TAB,
    "matrix": matrix.TAB,
    "diagram": diagram.TAB,
    "learning": learning.TAB,
    "neural": neural.TAB,
}
VIEW = View("network", "Network", TABS)
