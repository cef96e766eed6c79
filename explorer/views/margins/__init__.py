"""Margins."""

from explorer.views.compare import TABS

__all__ = ["TABS"]
