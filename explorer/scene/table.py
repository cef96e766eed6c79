"""The user's table, and what the board takes from it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from explorer.scene.fields import CLASS_CODES, Fields, Name, Number, Seed, titled
from explorer.scene.kept import MAX_COLUMNS, MAX_TEXT, unpack


class TableChoice(Fields):
    """Which columns, classes and rows of a table are on the board."""

    x: Name
    y: Name
    components: bool = False  # the first two principal components take the place of x and y
    # The columns that are no part of "all the columns". None for those that the table ignores.
    without: Annotated[tuple[Name, ...], Field(max_length=MAX_COLUMNS)] | None = None
    label: Name | None = None  # the column of classes; None for points to cluster
    # `label` is a column of numbers, whose rows above this are +1. It is then no axis and no feature.
    threshold: Number | Literal["median"] | None = None
    # In the order of `CLASS_CODES`, so of two the first is −1. Empty for the six commonest.
    classes: Annotated[tuple[Name, ...], Field(max_length=len(CLASS_CODES))] = ()
    rest: bool = False  # all the other classes form one more, which comes first
    # A share of each class. None for the rows of the test file, or a quarter if there was no such file.
    held_out: Annotated[float, Field(ge=0, le=0.9)] | None = None
    seed: Seed = 0  # of the rows held out
    # Rows are held out before the classes are chosen, so that a class keeps its own when another is toggled.
    split_first: bool = False
    # The axes, or the columns that the components are made of. None to do so if they differ much in scale.
    standardise: bool | None = None

    @property
    def numeric(self) -> tuple[str, ...]:
        """The chosen columns that must hold numbers."""
        return (
            (self.x, self.y) if self.label is None or self.threshold is None else (self.x, self.y, self.label)
        )


TableText = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(lambda text: unpack(text).text)]


class File(Fields):
    """It outlasts a change of data set, so that the file can be brought back as it was left."""

    table: TableText | None = titled("The table", None)
    table_choice: TableChoice | None = titled("The table's last choice", None)
