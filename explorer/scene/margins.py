"""The settings of the Margins view."""

from typing import Annotated, Literal

from pydantic import Field

from explorer.scene.fields import MAX_POINTS, Fields, Point

KernelName = Literal["linear", "polynomial", "gaussian"]
Kept = Literal["all", "support", "fewer"]
LossName = Literal["zero-one", "squared", "absolute", "hinge", "logistic"]


class MarginsFields(Fields):
    line_ends: tuple[Point, Point] | None = None  # the user's own line passes through both
    reveal: bool = False  # the widest line
    rescale: Annotated[float, Field(ge=1e-6, le=1e6)] = 0.5  # multiplies the widest line's w and b
    margin_kernel: KernelName = "linear"
    kept: Kept = "all"  # which points the SVM is refitted to
    dropped: Annotated[int, Field(ge=1, le=MAX_POINTS)] = 1  # the support vector that "fewer" goes without
    loss: LossName = "hinge"
