"""The settings of the Experiments view."""

from typing import Annotated, Literal

from pydantic import Field

from explorer.scene.fields import MAX_K, MAX_POINTS, Fields, Gamma, Penalty

MAX_RUNS = 2000
MAX_CELLS = 400

ModelName = Literal["network", "svm"]
Measure = Literal["e_out", "e_in", "size"]
Varied = Literal["gamma", "K", "C", "N"]
CenterCount = Annotated[int, Field(ge=1, le=MAX_K)]
RunCount = Annotated[int, Field(ge=1, le=MAX_RUNS)]


class ExperimentsFields(Fields):
    map_of: Measure = "e_out"  # "size" counts support vectors
    against: Varied = "gamma"
    # How many of the user's own points the curve against N shows a model of. A recipe has its N for that.
    subset: Annotated[int, Field(ge=1, le=MAX_POINTS)] | None = None

    # The two contestants.
    a_model: ModelName = "svm"
    a_gamma: Gamma = 1.5
    a_K: CenterCount = 9
    a_C: Penalty = 100.0
    a_hard: bool = True
    b_model: ModelName = "network"
    b_gamma: Gamma = 1.5
    b_K: CenterCount = 9
    b_C: Penalty = 100.0
    b_hard: bool = True
    contest_starts: Literal["uniform", "points"] = "uniform"
    runs: RunCount = 500
    run: RunCount = 1  # the one on show

    # How far long work may go: Run lifts the limit, and Cancel sets it to what has been done.
    cell_limit: Annotated[int, Field(ge=0, le=MAX_CELLS)] = 0  # quick maps and curves ignore it
    run_limit: Annotated[int, Field(ge=0, le=MAX_RUNS)] | None = None  # None starts only a quick contest
