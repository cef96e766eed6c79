"""The kinds of value that a Scene holds, and the limits on them."""

import sys
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WrapValidator

MAX_POINTS_ON_SITE = 2_000  # A browser has no compiled loops.
MAX_POINTS = MAX_POINTS_ON_SITE if sys.platform == "emscripten" else 10_000
MAX_K = 200
MAX_DEGREE = 10
MAX_EXACT = 500  # points with a center on each: the solve takes N³ steps
MAX_CURVE = 200  # points of a 1-D demonstration, each drawn with its own bump
MAX_REGRESSION = 2_000  # points of a curve that is fitted, not interpolated
MAX_NAME = 200  # characters in the name of a column, a class or a file
MAX_SEED = 2**31
MAX_COORDINATE = 1e15  # float64 still tells whole numbers apart
MIN_GAMMA, MAX_GAMMA = 1e-36, 1e36  # wide, because γ follows the data's units
CLASS_CODES = (-1, 1, 2, 3, 4, 5)  # the label of each class, in the order of their names; 0 is no label
SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class _Checked(tuple[Any, ...]):
    """Points that have passed their check, which takes milliseconds for thousands."""


def _check_once(points: object, check: Callable[[object], Any]) -> _Checked:
    return points if isinstance(points, _Checked) else _Checked(check(points))


Number = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Point = tuple[Number, Number]
Points = Annotated[tuple[Point, ...], Field(max_length=MAX_POINTS), WrapValidator(_check_once)]
Centers = Annotated[tuple[Point, ...], Field(max_length=MAX_K)]
CenterCount = Annotated[int, Field(ge=1, le=MAX_K)]
Label = Literal[-1, 0, 1, 2, 3, 4, 5]
Labels = Annotated[tuple[Label, ...], Field(max_length=MAX_POINTS)]
Gamma = Annotated[float, Field(ge=MIN_GAMMA, le=MAX_GAMMA)]
Penalty = Annotated[float, Field(ge=1e-12, le=1e12)]
Ridge = Annotated[float, Field(ge=0, le=1e12)]
Seed = Annotated[int, Field(ge=0, le=MAX_SEED)]
Step = Annotated[int, Field(ge=0, le=100_000)]
Name = Annotated[str, Field(max_length=MAX_NAME)]
KernelName = Literal["linear", "polynomial", "gaussian"]
Extent = Annotated[float, Field(ge=-1e17, le=1e17)]  # a window reaches a little past the largest coordinate


def _with_room(window: tuple[float, ...]) -> tuple[float, ...]:
    left, right, bottom, top = window
    if min(right - left, top - bottom) < 1e-15:
        raise ValueError("must run from left to right and from bottom to top")
    return window


Window = Annotated[tuple[Extent, Extent, Extent, Extent], AfterValidator(_with_room)]


def titled(title: str, default: Any) -> Any:
    """A field that messages call by `title`: its control's label, where it has a control."""
    return Field(default, title=title)


def limit_text(limit: float) -> str:
    """0.5, 10,000 or 10¹⁵."""
    mantissa, exponent = f"{limit:e}".split("e")
    if abs(float(mantissa)) != 1 or abs(int(exponent)) < 6:
        return f"{limit:,}".removesuffix(".0").replace("-", "−")
    return ("−10" if limit < 0 else "10") + str(int(exponent)).translate(SUPERSCRIPTS)


def next_seed(seed: int) -> int:
    return (seed + 1) % MAX_SEED


class Fields(BaseModel):
    """A Scene, or a part of one."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
