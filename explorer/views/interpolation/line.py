"""The Line of a 1-D tab, and the limit on its points."""

from core import InputError
from explorer.frame import Button
from explorer.scene import Scene
from explorer.scene.fields import MAX_CURVE, Point
from explorer.views.parts.curves import need_points
from explorer.views.parts.line import BOX, Line, own_line

TO_CURVES = Button(
    "Fit in Compare →",
    {"view": "compare", "tab": "curves"},
    hint="Fit these points with a few bumps, and with support vector regression",
    name="to_curves",
)


def line_of(scene: Scene, example: tuple[Point, ...]) -> Line:
    """An example here has no point to spare, so none is held out."""
    return Line(example, BOX, ("x", "y"), (0,) * len(example)) if scene.curve is None else own_line(scene)


def too_many(line: Line) -> bool:
    return len(line.points) > MAX_CURVE


def need_few_points(line: Line) -> None:
    need_points(line)
    if too_many(line):
        raise InputError(
            f"A bump on every point takes at most {MAX_CURVE} points, not {len(line.points):,}. "
            f"They are all kept: press “{TO_CURVES.label}”."
        )
