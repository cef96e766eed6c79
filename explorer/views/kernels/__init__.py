"""Kernels: a straight cut in another space is a curved boundary in this one."""

from explorer.views.kernels import bowl, invalid, lift, matrix, similarity, three, trick
from explorer.views.tab import Tab, View

MOONS = {"data": "moons"}
FEW_MOONS = {"data": "moons", "N": 30}

TABS = {
    "three": Tab("Three kernels", three.draw, MOONS),
    "lift": Tab("Lift a line", lift.draw),
    "bowl": Tab("Lift a plane", bowl.draw, {"data": "circles"}),
    "similarity": Tab("Around a point", similarity.draw, FEW_MOONS),
    "trick": Tab("The kernel trick", trick.draw),
    "matrix": Tab("Kernel matrix", matrix.draw, FEW_MOONS),
    "invalid": Tab("Not a kernel", invalid.draw, FEW_MOONS),
}
VIEW = View("kernels", "Kernels", TABS)
