"""Margins: the widest band between two classes, and the few points that hold it in place."""

from explorer.views.margins import dual, losses, rescale, soft, support, widest
from explorer.views.tab import View

TABS = {
    "widest": widest.TAB,
    "rescale": rescale.TAB,
    "soft": soft.TAB,
    "support": support.TAB,
    "dual": dual.TAB,
    "losses": losses.TAB,
}
VIEW = View("margins", "Margins", TABS)
