"""Margins: the widest street between two classes, and the few points that hold it in place."""

from explorer.views.margins import dual, losses, rescale, soft, support, widest
from explorer.views.tab import Tab, View

SEPARABLE = {"data": "line", "N": 20}
NARROW = {"data": "line", "N": 50}  # separable, but only just: C matters all the way to the hard margin
OVERLAPPING = {"data": "line", "N": 30, "noise": 0.1}

TABS = {
    "widest": Tab("Your line", widest.draw, SEPARABLE),
    "rescale": Tab("Rescaling w and b", rescale.draw, SEPARABLE),
    "soft": Tab("Soft margin", soft.draw, NARROW),
    "support": Tab("Support vectors", support.draw, SEPARABLE),
    "dual": Tab("Primal and dual", dual.draw, OVERLAPPING),
    "losses": Tab("Losses", losses.draw, OVERLAPPING),
}
VIEW = View("margins", "Margins", TABS)
