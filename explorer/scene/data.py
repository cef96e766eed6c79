"""Which points are on the board: a recipe for them, or the points themselves."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from explorer.scene.fields import (
    CLASS_CODES,
    MAX_POINTS,
    Extent,
    Fields,
    Label,
    Labels,
    Name,
    Points,
    Seed,
    Window,
    titled,
)

DataName = Literal[
    "wave", "noisy-wave", "line", "blobs", "xor", "circles", "moons", "spirals", "checkerboard",
    "pinwheel", "iris", "irises", "blank", "file",
]  # fmt: skip

Scale = Annotated[float, Field(ge=1e-18, le=1e17)]
ClassNames = Annotated[tuple[Name, ...], Field(min_length=2, max_length=len(CLASS_CODES))]


class DataFields(Fields):
    # The recipe. What is None is taken from the data set, or from the view's own example.
    data: DataName | None = titled("Data set", None)
    N: Annotated[int, Field(ge=0, le=MAX_POINTS)] | None = titled("N", None)
    noise: Annotated[float, Field(ge=0, le=0.5)] | None = titled("Noise", None)  # the share of labels flipped
    seed: Seed = titled("The sample's seed", 0)
    sample_seed: Seed | None = titled("The run's seed", None)  # of one run of the contest that `seed` began

    # Points take the recipe's place. If `data` still names a generator, it supplies E_out.
    points: Points | None = titled("Points", None)
    labels: Labels = titled("Labels", ())  # empty where no point has one
    test_points: Points = titled("Test points", ())
    test_labels: Labels = titled("Test labels", ())

    source: Name = titled("The file's name", "")  # the file that the points came from
    axes: tuple[Name, Name] | None = titled("The axes' names", None)
    classes: ClassNames | None = titled("The classes' names", None)
    # The names of the classes that hold the first look, the second, and so on. Empty for `classes`' order.
    class_looks: Annotated[tuple[Name, ...], Field(max_length=len(CLASS_CODES))] = titled(
        "The classes' looks", ()
    )
    # Of more than two classes, the labels of those that play −1 and +1 on a tab about two. 0 is all the rest.
    class_pair: tuple[Label, Label] | None = titled("The pair of classes", None)
    standardise: bool = titled("Standardise", False)
    # The first edit fixes these two, so that neither the axes nor the units follow a dragged point.
    window: Window | None = titled("The window", None)
    zoom: Window | None = titled("The zoom", None)  # the part on show. It changes no fit.
    # Two means, two standard deviations.
    moments: tuple[Extent, Extent, Scale, Scale] | None = titled("The means and deviations", None)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if self.labels and len(self.labels) != len(self.points or ()):
            raise ValueError("There must be one label for each of the points")
        if len(self.test_labels) != len(self.test_points) or 0 in self.test_labels:
            raise ValueError("Each test point needs a label")
        return self
