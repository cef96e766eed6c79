"""Experiments: the errors over a whole range of settings, and over many fresh samples."""

from functools import partial

from explorer.views.experiments import curves, maps, runs, spread
from explorer.views.tab import Tab, View

NOISY = {"data": "noisy-wave"}  # Without noise there is little to overfit.
LECTURE = {"data": "wave"}

TABS = {
    "network-map": Tab("γ and K", partial(maps.draw, "network"), NOISY),
    "svm-map": Tab("γ and C", partial(maps.draw, "svm"), NOISY),
    "curves": Tab("Error curves", curves.draw, NOISY),
    "runs": Tab("Many runs", runs.draw, LECTURE),
    "spread": Tab("Many boundaries", spread.draw, LECTURE),
}
VIEW = View("experiments", "Experiments", TABS)
