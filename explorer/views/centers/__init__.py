"""Choosing the centers: Lloyd's algorithm, its starts and its local minima."""

from explorer.views.centers import elbow, error, minima, placing, stages
from explorer.views.centers.runs import BLOBS
from explorer.views.tab import Tab, View

TABS = {
    "stages": Tab("Five stages", stages.draw, {"data": "wave"}),
    "starts": Tab("Starts", placing.draw, BLOBS),
    "minima": Tab("Local minima", minima.draw, BLOBS),
    "error": Tab("Does it classify?", error.draw, {"data": "wave"}),
    "elbow": Tab("How many centers?", elbow.draw, BLOBS),
}
VIEW = View("centers", "Centers", TABS)
