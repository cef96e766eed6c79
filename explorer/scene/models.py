"""The settings of the two models, which all views share."""

from typing import Annotated, Literal

from pydantic import Field

from explorer.scene.fields import MAX_K, Centers, Fields, Gamma, Penalty, Point, Seed, Step


class ModelFields(Fields):
    gamma: Gamma = 1.5
    K: Annotated[int, Field(ge=1, le=MAX_K)] = 9
    C: Penalty | None = 100.0  # None is the hard margin
    C_soft: Penalty = 100.0  # the C to go back to from the hard margin
    exact: bool = False  # a center on every point

    init: Literal["points", "uniform", "k-means++"] = "points"
    start_seed: Seed = 0
    starts: Centers = ()  # Lloyd's first starting centers; `init` supplies the rest
    step: Step | None = None  # None is the timeline's end

    probe: Annotated[tuple[Point, ...], Field(max_length=1)] = ()
