"""The points that Interpolation's 1-D tabs and Compare's Curves share, and what goes when they do."""

from typing import Annotated, Literal

from pydantic import Field

from explorer.scene.fields import MAX_REGRESSION, Centers, Fields, Name, Point, Window, titled
from explorer.scene.table import TableChoice


class Curve(Fields):
    # Pairs (x, y), in the user's units. None is an example.
    points: Annotated[tuple[Point, ...], Field(max_length=MAX_REGRESSION)] | None = titled(
        "The curve's points", None
    )
    columns: TableChoice | None = titled("The curve's columns", None)  # set while they come from the table
    axes: tuple[Name, Name] | None = titled("The curve's axes", None)
    window: Window | None = titled("The curve's window", None)  # fixed by the first edit
    # 1 for a point that is held out. Unless every point has a mark, `curve_held_every` chooses them.
    held: Annotated[tuple[Literal[0, 1], ...], Field(max_length=MAX_REGRESSION)] = titled(
        "The curve's held-out points", ()
    )
    # The first bumps, as dragged; only their x counts. Lloyd's algorithm supplies the rest.
    centers: Centers = titled("The bumps' places", ())
    # These two are in the units of y. None suits them to the points.
    C: Annotated[float, Field(ge=1e-24, le=1e24)] | None = titled("C", None)
    epsilon: Annotated[float, Field(ge=0, le=1e24)] | None = titled("ε", None)
