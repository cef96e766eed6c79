"""Choosing the centers: Lloyd's algorithm, its starts and its local minima."""

from explorer.views.centers import elbow, error, minima, placing, stages
from explorer.views.tab import View

TABS = {
    "stages": stages.TAB,
    "starts": placing.TAB,
    "minima": minima.TAB,
    "error": error.TAB,
    "elbow": elbow.TAB,
}
VIEW = View("centers", "Centers", TABS)
