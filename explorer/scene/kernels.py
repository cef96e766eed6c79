"""The settings of the Kernels view."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from explorer.scene.fields import MAX_CURVE, MAX_DEGREE, Fields, Number
from explorer.scene.margins import KernelName

REACH = 2.0  # of the windows of the two pictures that have points of their own

Within = Annotated[float, Field(ge=-REACH, le=REACH)]


class KernelsFields(Fields):
    degree: Annotated[int, Field(ge=1, le=MAX_DEGREE)] = 2
    kernel: KernelName = "gaussian"
    # The points on a line. The board edits pairs, and only the first of each pair counts.
    row: Annotated[tuple[tuple[Within, Number], ...], Field(max_length=MAX_CURVE)] | None = None
    row_labels: Annotated[tuple[Literal[-1, 1], ...], Field(max_length=MAX_CURVE)] = ()
    pair: tuple[tuple[Within, Within], tuple[Within, Within]] = ((1.5, 0.5), (0.2, 1.4))  # x and x′
    near: Annotated[float, Field(ge=1e-3, le=10)] = 0.25  # what counts as near, in widths of the window

    @model_validator(mode="after")
    def _row_is_labelled(self) -> Self:
        if len(self.row_labels) != len(self.row or ()):
            raise ValueError("row_labels must hold one label for each point of the row")
        return self
