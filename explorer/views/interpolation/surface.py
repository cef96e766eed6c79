"""h as a landscape over the plane. The page draws it in 3-D, beside this map of it."""

import numpy as np

from core import Interpolant
from explorer.datasets.plane import plane_of
from explorer.fitting import fits
from explorer.fitting.fits import Fit
from explorer.frame import Frame
from explorer.scene import Scene
from explorer.views.interpolation import classifier
from explorer.views.interpolation.precision import sound
from explorer.views.parts import formulas, layers
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number

# The surface is cut at ± this height, so that its axis holds still and the points stay in sight.
CEILING = 3.0


def draw(scene: Scene) -> Frame:
    plane, remarks = plane_of(scene), Remarks()
    fit = remarks.attempt(fits.interpolant, plane, scene.gamma_small)
    return classifier.frame(
        scene,
        plane,
        [layers.panel("plane", plane, classifier.picture(scene, plane, fit, remarks))],
        remarks,
        controls=[classifier.slider(scene, plane)],
        caption=_caption(fit) if fit and sound(fit.model) else "",
        formulas=[("The surface", f"h(x) = {formulas.ON_POINTS}"), ("Pinned at", r"h(x_n) = y_n = \pm 1")],
    )


def _caption(fit: Fit[Interpolant]) -> str:
    extreme = float(fit.signal.flat[np.abs(fit.signal).argmax()])
    if abs(extreme) > CEILING:
        reach, ceiling = number(extreme, 2), number(CEILING)
        return f"h is ±1 at the points, but elsewhere it reaches {reach}. The surface is cut at ±{ceiling}."
    return "h is ±1 at the points, and the boundary is where it crosses zero. Drag the surface to turn it."
