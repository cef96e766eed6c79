"""Kernels: a straight cut in another space is a curved boundary in this one."""

from explorer.views.kernels import three
from explorer.views.tab import Tab

TABS = {"three": Tab("Three kernels", three.draw, {"data": "moons"})}
