"""Kernels: a straight cut in another space is a curved boundary in this one."""

from explorer.views.kernels import bowl, invalid, lift, matrix, similarity, three, trick
from explorer.views.tab import View

TABS = {
    "three": three.TAB,
    "lift": lift.TAB,
    "bowl": bowl.TAB,
    "similarity": similarity.TAB,
    "trick": trick.TAB,
    "matrix": matrix.TAB,
    "invalid": invalid.TAB,
}
VIEW = View("kernels", "Kernels", TABS)
