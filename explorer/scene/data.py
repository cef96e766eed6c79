"""Which points are on the board: a recipe for them, or the points themselves."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from explorer.scene.fields import (
    CLASS_CODES,
    MAX_POINTS,
    Centers,
    Extent,
    Fields,
    Label,
    Labels,
    Name,
    Point,
    Points,
    Seed,
    Step,
    Window,
    titled,
)
from explorer.scene.table import TableChoice

DataName = Literal[
    "wave", "noisy-wave", "line", "blobs", "xor", "circles", "moons", "spirals", "checkerboard",
    "three-blobs", "pinwheel", "iris", "irises", "blank", "file",
]  # fmt: skip

Scale = Annotated[float, Field(ge=1e-18, le=1e17)]
ClassNames = Annotated[tuple[Name, ...], Field(min_length=2, max_length=len(CLASS_CODES))]


class Data(Fields):
    """A data set, and its names."""

    # The recipe. What is None is taken from the data set, or from the view's own example.
    name: DataName | None = titled("Data set", None)
    N: Annotated[int, Field(ge=0, le=MAX_POINTS)] | None = titled("N", None)
    noise: Annotated[float, Field(ge=0, le=0.5)] | None = titled("Noise", None)  # the share of labels flipped
    seed: Seed = titled("The sample's seed", 0)

    # Set while the points come from a table: the irises' if `data` names them, or else the user's.
    columns: TableChoice | None = titled("The choice of columns", None)
    source: Name = titled("The file's name", "")  # the file that the points came from
    axes: tuple[Name, Name] | None = titled("The axes' names", None)
    classes: ClassNames | None = titled("The classes' names", None)
    # The names of the classes that hold the first look, the second, and so on. Empty for `classes`' order.
    class_looks: Annotated[tuple[Name, ...], Field(max_length=len(CLASS_CODES))] = titled(
        "The classes' looks", ()
    )
    # Of more than two classes, the labels of those that play −1 and +1 on a tab about two. 0 is all the rest.
    class_pair: tuple[Label, Label] | None = titled("The pair of classes", None)
    show_pair: bool = titled("The pair's switch", False)  # `class_pair` in place of all the classes
    standardise: bool = titled("Standardise", False)


class Sample(Fields):
    """One sample of the data set, and what was placed among its points."""

    sample_seed: Seed | None = titled("The run's seed", None)  # of one run of the contest that `seed` began
    # Points take the recipe's place. If the recipe still names a generator, it supplies E_out.
    points: Points | None = titled("Points", None)
    labels: Labels = titled("Labels", ())  # empty where no point has one
    test_points: Points = titled("Test points", ())
    test_labels: Labels = titled("Test labels", ())

    # The first edit fixes these two, so that neither the axes nor the units follow a dragged point.
    window: Window | None = titled("The window", None)
    # Two means, two standard deviations.
    moments: tuple[Extent, Extent, Scale, Scale] | None = titled("The means and deviations", None)

    # Lloyd's first starting centers; `init` supplies the rest.
    starts: Centers = titled("The starting centers", ())
    step: Step | None = titled("Step", None)  # None is the timeline's end
    # The user placed `starts`, so K is however many there are.
    starts_by_hand: bool = titled("By hand", False)
    # The first centers, as dragged; Lloyd's algorithm supplies the rest.
    centers: Centers = titled("Centers", ())
    # The user's own line passes through both.
    line_ends: tuple[Point, Point] | None = titled("Your line", None)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if self.labels and len(self.labels) != len(self.points or ()):
            raise ValueError("There must be one label for each of the points")
        if len(self.test_labels) != len(self.test_points) or 0 in self.test_labels:
            raise ValueError("Each test point needs a label")
        return self


class Viewport(Fields):
    """Ways of looking at the plane. They change no fit."""

    zoom: Window | None = titled("The zoom", None)  # the part on show
    probe: Annotated[tuple[Point, ...], Field(max_length=1)] = titled("Probe", ())
