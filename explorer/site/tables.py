"""A teacher's table, read as the app's dialog reads it when she leaves each choice as it is guessed."""

from dataclasses import replace

from core import InputError
from explorer.answers.course import CourseTable
from explorer.datasets.table_points import take
from explorer.files.columns.upload import Joined, Opened, Reading, Upload, join_tables, open_table
from explorer.files.tables.grid import listed, quoted
from explorer.scene.fields import MAX_POINTS_ON_SITE
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice
from explorer.views.parts.row_counts import account
from explorer.views.parts.words import counted

OTHER_WAY = "open it in the app, save a scene and publish that"


def read(source: Upload, held_out: Upload | None, validates: bool) -> tuple[CourseTable, list[str]]:
    """The table, and what its teacher should know of it. `validates` is said of the `held_out` file."""
    reading = open_table(source)
    opened = reading.value()
    _check_sheets(source, reading)
    table, choice, notes = opened.plane.table, opened.plane.guess, [*opened.contents.notes]
    if reading.held_out and choice.label and not held_out:
        held_out, validates = Upload(source.data, source.name, reading.held_out), reading.holds_validation
    if held_out:
        joined = _joined(source, held_out, choice)
        table, choice = joined.table, choice.model_copy(update={"held_out": None})
        if not held_out.sheet:
            notes += [f"{quoted(held_out.name)}: {note}" for note in joined.contents.notes]
    if table.note:
        raise InputError(f"It is too large to publish whole. {table.note} Cut it down, or {OTHER_WAY}.")
    course_table = CourseTable(
        plane=(table.text, choice),
        curve=(opened.curve.table.text, opened.curve.guess),
        is_curve=opened.is_curve,
        validates=validates,
    )
    classes = f", with the classes of {quoted(choice.label)}" if choice.label else ""
    first = f"It opens on {quoted(choice.x)} and {quoted(choice.y)}{classes}."
    counts = account(table, take(table, choice), MAX_POINTS_ON_SITE)
    return course_table, [public_columns(table), *notes, " ".join([first, *counts])]


def public_columns(table: KeptTable) -> str:
    names = list(dict.fromkeys([*table.columns, *table.classes]))
    rows = counted(len(table.numbers), "row")
    return f"Anyone with the site's address can read {rows} of these columns: {listed(names, len(names))}."


def _joined(source: Upload, held_out: Upload, choice: TableChoice) -> Joined:
    try:
        if choice.label is None:
            raise InputError("No column of the training rows looks like their classes.")
        joined = join_tables(held_out, source).value()
        joined.check(choice)
    except InputError as error:
        rows = quoted(held_out.sheet or held_out.name)
        raise InputError(f"The held-out rows of {rows} cannot be used. {error}") from None
    return joined


def _check_sheets(source: Upload, reading: Reading[Opened]) -> None:
    """The dialog offers the other sheets. Here nobody could choose."""
    for sheet in reading.sheets:
        if sheet not in (reading.sheet, reading.held_out):
            other = open_table(replace(source, sheet=sheet))
            if not isinstance(other.outcome, str):
                raise InputError(
                    f"It holds more than one table: {listed([reading.sheet, sheet])}. "
                    f"Save each as a file of its own, or {OTHER_WAY}."
                )
