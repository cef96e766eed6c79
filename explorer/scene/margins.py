"""The settings of the Margins view."""

from typing import Annotated, Literal

from pydantic import Field

from explorer.scene.fields import MAX_POINTS, Fields, titled

Kept = Literal["all", "support", "fewer"]
LossName = Literal["zero-one", "squared", "absolute", "hinge", "logistic"]


class MarginsSettings(Fields):
    reveal: bool = titled("Reveal the widest line", False)
    show_fan: bool = titled("The other lines' switch", False)
    # Multiplies the widest line's w and b.
    rescale: Annotated[float, Field(ge=1e-6, le=1e6)] = titled("Factor", 0.5)
    kept: Kept = titled("Fit to", "all")  # which points the SVM is refitted to
    # The support vector that "fewer" goes without.
    dropped: Annotated[int, Field(ge=1, le=MAX_POINTS)] = titled("The deleted support vector", 1)
    show_alpha: bool = titled("The α's switch", False)
    show_products: bool = titled("The inner products' switch", False)
    # The chosen entry of their matrix.
    product_row: Annotated[int, Field(ge=1, le=MAX_POINTS)] = titled("The inner product's row", 1)
    product_column: Annotated[int, Field(ge=1, le=MAX_POINTS)] = titled("The inner product's column", 2)
    loss: LossName = titled("Loss", "hinge")
