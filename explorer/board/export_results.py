"""The pages' way in to `explorer.views.results`."""

from explorer.views.results import points_of, results_of

__all__ = ["points_of", "results_of"]
