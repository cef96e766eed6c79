"""The kinds of value that a Scene holds, and the limits on them."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

MAX_POINTS = 10_000
MAX_K = 200
MAX_DEGREE = 10
MAX_EXACT = 500  # points with a center on each: the solve takes N³ steps
MAX_CURVE = 200  # points of a 1-D demonstration, each drawn with its own bump
MAX_NAME = 200  # characters in the name of a column, a class or a file
MAX_SEED = 2**31
MAX_COORDINATE = 1e15  # float64 still tells whole numbers apart

Number = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Point = tuple[Number, Number]
Points = Annotated[tuple[Point, ...], Field(max_length=MAX_POINTS)]
Centers = Annotated[tuple[Point, ...], Field(max_length=MAX_K)]
Labels = Annotated[tuple[Literal[-1, 0, 1], ...], Field(max_length=MAX_POINTS)]
Gamma = Annotated[float, Field(ge=1e-36, le=1e36)]  # wide, because γ follows the data's units
Penalty = Annotated[float, Field(ge=1e-12, le=1e12)]
Ridge = Annotated[float, Field(ge=0, le=1e12)]
Seed = Annotated[int, Field(ge=0, le=MAX_SEED)]
Step = Annotated[int, Field(ge=0, le=100_000)]
Name = Annotated[str, Field(max_length=MAX_NAME)]


def next_seed(seed: int) -> int:
    return (seed + 1) % MAX_SEED


class Fields(BaseModel):
    """One group of a Scene's fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
