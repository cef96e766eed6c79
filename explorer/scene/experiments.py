"""The settings of the Experiments view."""

from typing import Annotated, Literal

from pydantic import Field

from explorer.scene.fields import (
    MAX_DEGREE,
    MAX_K,
    MAX_POINTS,
    CenterCount,
    Fields,
    Gamma,
    Name,
    Penalty,
    titled,
)
from explorer.scene.lists import checked

MAX_RUNS = 2000
MAX_FOLDS = 20
MAX_REPEATS = 100
MIN_SHARE, MAX_SHARE = 0.05, 0.5

ModelName = Literal["network", "svm"]
Measure = Literal["e_out", "e_in", "size", "pictures", "table"]
Varied = Literal["gamma", "K", "C", "N", "degree"]
Criterion = Literal["test", "folds", "share", "held_out"]
RunCount = Annotated[int, Field(ge=1, le=MAX_RUNS)]


class Contestant(Fields):
    """One side of a contest. Its letter stands for the braces."""

    model: ModelName = titled("{}", ...)
    gamma: Gamma = titled("{}'s γ", 1.5)
    K: CenterCount = titled("{}'s K", 9)
    C: Penalty = titled("{}'s C", 100.0)
    hard: bool = titled("{}'s hard margin", True)


class ExperimentsSettings(Fields):
    map_of: Measure = titled("Map of", "e_out")  # "size" counts support vectors
    against: Varied = titled("Against", "gamma")
    # How many of the user's own points the curve against N shows a model of. A recipe has its N for that.
    subset: Annotated[int, Field(ge=1, le=MAX_POINTS)] | None = titled("N", None)

    # The values that maps and curves try, as typed. Empty for the usual ones.
    grid_in: Literal["gamma", "sigma"] = titled("Widths as", "gamma")  # γ = 1/(2σ²)
    grid_widths: Annotated[Name, checked(1e-17, 1e17)] = titled("The list of γ or σ", "")
    grid_C: Annotated[Name, checked(1e-12, 1e12, infinite=True)] = titled("The list of C", "")
    grid_K: Annotated[Name, checked(1, MAX_K, whole=True)] = titled("The list of K", "")
    grid_degree: Annotated[Name, checked(1, MAX_DEGREE, whole=True)] = titled("The list of degrees", "")

    # Only a generator's own E_out may choose. On any other points, "test" stands for "folds".
    # "held_out" makes the held-out rows a validation set, in every view.
    choose_by: Criterion = titled("Choose by", "test")
    folds: Annotated[int, Field(ge=2, le=MAX_FOLDS)] = titled("Folds", 5)
    repeats: Annotated[int, Field(ge=1, le=MAX_REPEATS)] = titled("Repeats", 1)
    validation_share: Annotated[float, Field(ge=MIN_SHARE, le=MAX_SHARE)] = titled("Share", 0.25)
    reveal_test: bool = titled("Test the best", False)
    test_of: Name = titled("The tested choice", "")  # a digest of the one that is revealed; empty for any

    contest_starts: Literal["uniform", "points"] = titled("The contest's starts", "uniform")
    runs_as: Literal["errors", "boundaries"] = titled("Show", "errors")
    runs: RunCount = titled("Runs", 500)
    run: RunCount = titled("Show run", 1)  # the one on show
