"""The RBF network: K bumps, and the weights that least squares gives them."""

from explorer.views.network import diagram, learning, matrix, neural, weights
from explorer.views.tab import Tab, View

WAVE = {"data": "wave"}

TABS = {
    "weights": Tab("Centers and weights", weights.draw, WAVE),
    "matrix": Tab("The matrix Φ", matrix.draw, WAVE),
    "diagram": Tab("The diagram", diagram.draw, WAVE),
    "learning": Tab("Learning γ", learning.draw, WAVE),
    "neural": Tab("Against a neural network", neural.draw, {"data": "circles"}),
}
VIEW = View("network", "Network", TABS)
