"""The settings of the Kernels view."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from explorer.scene.fields import MAX_CURVE, MAX_DEGREE, Fields, KernelName, Number, titled

REACH = 2.0  # of the windows of the two pictures that have points of their own

Within = Annotated[float, Field(ge=-REACH, le=REACH)]


class KernelsSettings(Fields):
    degree: Annotated[int, Field(ge=1, le=MAX_DEGREE)] = titled("Degree", 2)
    kernel: KernelName = titled("Kernel", "gaussian")
    # The points on a line. The board edits pairs, and only the first of each pair counts.
    row: Annotated[tuple[tuple[Within, Number], ...], Field(max_length=MAX_CURVE)] | None = titled(
        "The points on the line", None
    )
    row_labels: Annotated[tuple[Literal[-1, 1], ...], Field(max_length=MAX_CURVE)] = titled(
        "The labels on the line", ()
    )
    show_cut: bool = titled("The flat cut's switch", True)  # through the bowl
    # X and x′.
    pair: tuple[tuple[Within, Within], tuple[Within, Within]] = titled("x and x′", ((1.5, 0.5), (0.2, 1.4)))
    # What counts as near, in widths of the window.
    near: Annotated[float, Field(ge=1e-3, le=10)] = titled("Radius", 0.25)

    @model_validator(mode="after")
    def _row_is_labelled(self) -> Self:
        if len(self.row_labels) != len(self.row or ()):
            raise ValueError("There must be one label for each point on the line")
        return self
