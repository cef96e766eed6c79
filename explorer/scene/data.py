"""Which points are on the board: a recipe for them, or the points themselves."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from explorer.scene.fields import MAX_POINTS, Fields, Labels, Name, Points, Seed

DataName = Literal[
    "wave", "noisy-wave", "line", "blobs", "xor", "circles", "moons", "spirals", "checkerboard",
    "iris", "blank", "file",
]  # fmt: skip

# A window reaches a little past the largest coordinate.
Extent = Annotated[float, Field(ge=-1e17, le=1e17)]
Scale = Annotated[float, Field(ge=1e-18, le=1e17)]


class DataFields(Fields):
    # The recipe. What is None is taken from the data set, or from the view's own example.
    data: DataName | None = None
    N: Annotated[int, Field(ge=0, le=MAX_POINTS)] | None = None
    noise: Annotated[float, Field(ge=0, le=0.5)] | None = None  # the share of labels flipped
    seed: Seed = 0

    # Points take the recipe's place. If `data` still names a generator, it supplies E_out.
    points: Points | None = None
    labels: Labels = ()  # empty where no point has one
    test_points: Points = ()
    test_labels: Labels = ()

    source: Name = ""  # the file that the points came from
    axes: tuple[Name, Name] | None = None
    classes: tuple[Name, Name] | None = None  # the names of −1 and +1
    standardise: bool = False
    # The first edit fixes these two, so that neither the axes nor the units follow a dragged point.
    window: tuple[Extent, Extent, Extent, Extent] | None = None  # left, right, bottom, top
    moments: tuple[Extent, Extent, Scale, Scale] | None = None  # two means, two standard deviations

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if self.labels and len(self.labels) != len(self.points or ()):
            raise ValueError("labels must hold one label for each of the points")
        if len(self.test_labels) != len(self.test_points) or 0 in self.test_labels:
            raise ValueError("test_labels must hold −1 or +1 for each of the test_points")
        if self.window:
            left, right, bottom, top = self.window
            if min(right - left, top - bottom) < 1e-15:
                raise ValueError("window must run from left to right and from bottom to top")
        return self
