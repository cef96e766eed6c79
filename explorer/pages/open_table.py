"""The choice of columns, classes and rows from a table that has just been given."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, cast

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import InputError
from explorer import views
from explorer.files import columns
from explorer.files.columns import Choice, Extract
from explorer.files.columns.choice import REST
from explorer.files.columns.placing import curve_patch, points_patch
from explorer.files.tables.book import Book
from explorer.files.tables.formats import open_book
from explorer.files.tables.grid import quoted
from explorer.pages import dialogs
from explorer.pages.session import Session
from explorer.scene.fields import MAX_CURVE, MAX_POINTS, MAX_SEED
from explorer.views.parts.words import counted

PREVIEW_ROWS, PREVIEW_COLUMNS = 100, 50
CLASSIFY, CLUSTER, INTERPOLATE = "Classify", "Cluster", "Interpolate y over x"
NO_TEST, SHARE, SECOND_FILE, SHEET = "None", "A share of the rows", "A second file", "Another sheet"

T = TypeVar("T")


@dataclass(frozen=True)
class Source:
    id: str  # part of each widget's key, so that another table starts from its own guess
    table: pd.DataFrame
    labels: list[str]
    guess: Choice


def show(session: Session, data: bytes, name: str, beside: DeltaGenerator) -> None:
    digest, book = _open(data, name, "training")
    with beside:
        sheet = _sheet("Sheet", book.sheets, book.default, digest)
    source = _source(digest, book, sheet)
    with beside:
        _describe(source.table)
    form, preview = st.columns(2)
    preview.dataframe(source.table.iloc[:PREVIEW_ROWS, :PREVIEW_COLUMNS], height=248, hide_index=True)
    with form:
        choice = _choose(source)
    rows = columns.extract(source.table, choice)

    with form:
        standardise = not choice.target and st.toggle(
            "Standardise: give both axes mean 0 and standard deviation 1",
            rows.standardise,
            key=f"standardise-{source.id}-{rows.standardise}",
        )
        test, share = _test_set(choice, digest, book, sheet) if rows.classes else (None, 0.0)
    limit = MAX_CURVE if choice.target else MAX_POINTS
    with preview:
        account = st.container()
        random = share or len(rows.points) > limit or (test and len(test.points) > limit)
        seed = st.number_input("Seed of the random draw", 0, MAX_SEED, 0, width=200) if random else 0
    if share:
        rows, test = columns.hold_out(rows, share, seed)
    account.text(_account(rows, limit))
    if test:
        account.text(f"Test set: {_account(test, limit, left_out=not share)}")
    sampled = len(rows.points) > limit
    rows, test = columns.sample(rows, limit, seed), test and columns.sample(test, limit, seed)

    if preview.button("Show the sample" if sampled else "Show these points", type="primary"):
        if choice.target:
            dialogs.apply(session, curve_patch(rows))
        else:
            patch = points_patch(session.scene, rows, test, name, standardise=standardise)
            # A tab with points of its own would not show these.
            hidden = views.tab_of(session.scene).example is None
            dialogs.apply(session, {**patch, "tab": ""} if hidden else patch)


def _once(slot: str, key: str, make: Callable[[], T]) -> T:
    """Read once, however many choices follow."""
    kept = cast(tuple[str, T] | None, dialogs.memory().get(slot))
    if kept is None or kept[0] != key:
        kept = dialogs.memory()[slot] = key, make()
    return kept[1]


def _open(data: bytes, name: str, role: str) -> tuple[str, Book]:
    digest = hashlib.blake2b(data, digest_size=8).hexdigest()
    return digest, _once(f"{role} file", digest, lambda: open_book(data, name))


def _sheet(label: str, sheets: tuple[str, ...], default: str | None, key: str) -> str:
    if len(sheets) == 1:
        return sheets[0]
    return st.selectbox(
        label, sheets, sheets.index(default) if default in sheets else 0, key=f"{label}-{key}"
    )


def _source(digest: str, book: Book, sheet: str) -> Source:
    key = f"{digest}-{book.sheets.index(sheet)}"
    table = _once("training table", key, lambda: book.table(sheet))
    return _once(
        "source", key, lambda: Source(key, table, columns.label_columns(table), columns.guess(table))
    )


def _describe(table: pd.DataFrame) -> None:
    size = f"{counted(len(table), 'row')} and {counted(table.shape[1], 'column')}."
    st.text("\n".join([size, *table.attrs["notes"]]))


def _choose(source: Source) -> Choice:
    """Only select boxes hold the user's words: every other widget would read them as Markdown."""
    guess, numeric = source.guess, columns.axis_columns(source.table)
    tasks = [CLASSIFY, CLUSTER, INTERPOLATE] if source.labels else [CLUSTER, INTERPOLATE]
    likeliest = INTERPOLATE if guess.target else CLASSIFY if guess.label else CLUSTER
    task = st.radio(
        "Task", tasks, tasks.index(likeliest), horizontal=True, label_visibility="collapsed", key=source.id
    )
    left, right = st.columns(2)
    x = left.selectbox("Across, x", numeric, numeric.index(guess.x), key=f"x-{source.id}")
    y = right.selectbox("Up, y", numeric, numeric.index(guess.y), key=f"y-{source.id}")
    if task != CLASSIFY:
        return Choice(x, y, target=task == INTERPOLATE)

    left, middle, right = st.columns(3)
    first = source.labels.index(guess.label) if guess.label else 0
    label = left.selectbox("Label", source.labels, first, key=f"label-{source.id}")
    counts = columns.classes(source.table, label)
    names = list(counts)
    positive, _ = columns.default_pair(names, list(counts.values()))
    key = f"{source.id}-{source.labels.index(label)}"
    positive = middle.selectbox("Class +1", names, names.index(positive), key=f"plus-{key}")
    others = [name for name in names if name != positive]
    # Places, not names: a class may itself be called "all the others".
    options = [*others] if len(others) == 1 else [None, *others]
    place = right.selectbox(
        "Class −1",
        range(len(options)),
        format_func=lambda n: options[n] or "all the others",
        key=f"minus-{key}-{names.index(positive)}",
    )
    return Choice(x, y, label, positive, options[place])


def _test_set(choice: Choice, digest: str, book: Book, sheet: str) -> tuple[Extract | None, float]:
    """The rows of a second file or sheet, or else the share of the first to hold out."""
    others = tuple(name for name in book.sheets if name != sheet)
    kinds = [NO_TEST, SHARE, SECOND_FILE, *([SHEET] if others else [])]
    first = kinds.index(SHEET if book.held_out in others else NO_TEST)
    kind = st.radio("Test set", kinds, first, horizontal=True)
    if kind == SHARE:
        return None, st.slider("Share held out", 5, 50, 25, 5, "%d%%", label_visibility="collapsed") / 100
    if kind == NO_TEST:
        return None, 0.0
    try:
        if kind == SHEET:
            sheet = _sheet("Test sheet", others, book.held_out, digest)
        elif upload := st.file_uploader("Test file", key="test-upload", label_visibility="collapsed"):
            digest, book = _open(upload.getvalue(), upload.name, "test")
            sheet = _sheet("Test sheet", book.sheets, book.default, digest)
        else:
            return None, 0.0
        table = _once("test table", digest + sheet, lambda: book.table(sheet))
        if notes := table.attrs["notes"]:
            st.text("\n".join(notes))
        return columns.extract(table, choice), 0.0
    except InputError as error:
        raise InputError(f"The test file cannot be used. {error}") from None


def _account(rows: Extract, limit: int, *, left_out: bool = True) -> str:
    """What becomes of every row."""
    count = len(rows.points)
    text = counted(count, "point")
    if rows.classes:
        plus = int((rows.labels > 0).sum())
        negative, positive = (name if name == REST else f"class {quoted(name)}" for name in rows.classes)
        text += f": {plus:,} of {positive} and {count - plus:,} of {negative}"
    sentences = [text]
    if left_out and rows.gaps:
        sentences.append(f"Left out for a gap in a chosen column: {counted(rows.gaps, 'row')}")
    if left_out and rows.others:
        sentences.append(f"Left out as other classes: {counted(rows.others, 'row')}")
    if count > limit:
        sentences.append(f"The limit is {limit:,} points, so a random sample of {limit:,} is taken")
    return " ".join([*(f"{sentence}." for sentence in sentences), *(rows.notes if left_out else ())])
