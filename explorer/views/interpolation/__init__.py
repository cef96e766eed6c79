"""Exact interpolation: one bump on every point."""

from explorer.views.interpolation import curve
from explorer.views.tab import Tab

TABS = {"curve": Tab("Small γ, large γ", curve.draw)}
