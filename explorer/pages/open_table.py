"""The choice of columns, classes and rows from a table that has just been given."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core import InputError
from explorer import views
from explorer.datasets.table_points import USUAL_SHARE, Taken, commonest, features, take
from explorer.files.columns.upload import Contents, Kept, Opened, Reading, Upload, join_tables, open_table
from explorer.files.table_patches import rows_patch, table_patch, target_patch
from explorer.pages import component, dialogs
from explorer.pages.open_preview import scatter
from explorer.pages.reading import digest, read_once
from explorer.pages.session import Session
from explorer.scene import Scene
from explorer.scene.experiments import Criterion
from explorer.scene.fields import CLASS_CODES, MAX_COORDINATE, MAX_POINTS, MAX_REGRESSION, MAX_SEED
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice
from explorer.views.parts.row_counts import account
from explorer.views.parts.words import counted

CLASSIFY, CLUSTER, CURVE = "Classify", "Cluster", "Fit a curve, y over x"
SHARE, SECOND_FILE, SHEET, NO_TEST = "A share of the rows", "A second file", "Another sheet", "None"
PREVIEW_HEIGHT = 330  # pixels, as in open_file.css

T = TypeVar("T")


def show(session: Session, data: bytes, name: str, form: DeltaGenerator, side: DeltaGenerator) -> None:
    """The choices go into `form`, and what comes of them into `side`."""
    with form:
        source, reading = _choose_sheet("Sheet", open_table, Upload(data, name))
        source, reading = _choose_header(source, reading)
        opened, key = reading.value(), digest(source)  # Another table's widgets start from its own guess.
        st.text(_described(opened.contents))
        task = _task(opened, key)
        kept = opened.curve if task == CURVE else opened.plane
        table, choice = kept.table, _columns(kept, task, key)
    with side:
        picture, cells = st.tabs(["Picture", "Table"])
        cells.dataframe(opened.contents.head, height=PREVIEW_HEIGHT, hide_index=True)
    limit = MAX_REGRESSION if task == CURVE else MAX_POINTS
    with form:
        if task == CLASSIFY:
            choice = (
                _classes(table, choice, key) if choice.threshold is None else _threshold(table, choice, key)
            )
            table, choice = _test_set(source, reading, choice, key)
            if (
                choice.threshold is None and not choice.classes
            ):  # only now, so that a test file stays while the classes are changed
                raise InputError("Choose up to six classes, or one to stand against the rest.")
        taken = take(table, choice)
        sampled = len(taken.points) > limit
        with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
            if task != CURVE:
                choice = _with(choice, standardise=_standardise(taken, key))
            choose_by = _criterion(session.scene, reading, taken, key)
            if (task == CLASSIFY and choice.held_out) or sampled:
                choice = _with(choice, seed=_seed(key))
    taken = take(table, choice)

    with picture, st.container(key="preview"):
        component.chart(scatter(taken))
    side.text(" ".join(account(table, taken, limit)))
    if side.button("Show the sample" if sampled else "Show these points", key="show-points", type="primary"):
        if task == CURVE:
            dialogs.apply(session, target_patch(session.scene, table, choice))
        else:
            patch = {**table_patch(session.scene, table, choice), "choose_by": choose_by}
            # A tab with points of its own would not show these.
            hidden = views.tab_of(session.scene).example is None
            dialogs.apply(session, {**patch, "tab": ""} if hidden else patch)


def _with(choice: TableChoice, **changes: object) -> TableChoice:
    return choice.model_copy(update=changes)


def _choose_sheet(
    label: str, reader: Callable[..., Reading[T]], source: Upload, *others: Upload
) -> tuple[Upload, Reading[T]]:
    reading = read_once(reader, source, *others)
    if len(sheets := reading.sheets) > 1:
        sheet = st.selectbox(label, sheets, sheets.index(reading.sheet), key=f"{label}-{digest(source)}")
        if sheet != reading.sheet:
            source = replace(source, sheet=sheet)
            reading = read_once(reader, source, *others)
    return source, reading


def _choose_header(source: Upload, reading: Reading[Opened]) -> tuple[Upload, Reading[Opened]]:
    if reading.header is not None:
        header = st.checkbox(
            "The first row names the columns", reading.header, key=f"header-{digest(source)}"
        )
        if header != reading.header:
            source = replace(source, header=header)
            reading = read_once(open_table, source)
    return source, reading


def _described(contents: Contents) -> str:
    rows, columns = contents.shape
    return " ".join([f"{counted(rows, 'row')} and {counted(columns, 'column')}.", *contents.notes])


def _task(opened: Opened, key: str) -> str:
    tasks = [CLASSIFY, CLUSTER, CURVE] if _labels(opened.plane.table) else [CLUSTER, CURVE]
    likeliest = CURVE if opened.is_curve else CLASSIFY if opened.plane.guess.label else CLUSTER
    first = tasks.index(likeliest)
    return st.radio("Task", tasks, first, horizontal=True, label_visibility="collapsed", key=key)


def _labels(table: KeptTable) -> dict[str, dict[str, str]]:
    """Each way to get classes, with its fields of the choice. The axes need two other columns."""
    numbers = table.columns if len(table.columns) > 2 else ()
    split = {f"{name}, high or low": {"label": name, "threshold": "median"} for name in numbers}
    return {name: {"label": name} for name in table.classes} | split


def _columns(kept: Kept, task: str, key: str) -> TableChoice:
    """Only select boxes hold the user's words: every other widget would read them as Markdown."""
    numeric, labels, guess = list(kept.table.columns), _labels(kept.table), kept.guess
    places = st.columns(3 if task == CLASSIFY else 2)
    choice = _with(guess, label=None, classes=())
    if task == CLASSIFY:
        first = list(labels).index(guess.label) if guess.label else 0
        choice = _with(guess, **labels[places[2].selectbox("Label", labels, first, key=f"label-{key}")])
    x, y = guess.x, guess.y
    if choice.label and choice.threshold:
        key += f"-{numeric.index(choice.label)}"
        numeric.remove(choice.label)
        usual = [x, y, *features(kept.table, choice), *numeric]
        x, y, *_ = dict.fromkeys(name for name in usual if name in numeric)
    x = places[0].selectbox("Across, x", numeric, numeric.index(x), key=f"x-{key}")
    y = places[1].selectbox("Up, y", numeric, numeric.index(y), key=f"y-{key}")
    return _with(choice, x=x, y=y)


def _threshold(table: KeptTable, choice: TableChoice, key: str) -> TableChoice:
    threshold = st.number_input(
        "Rows above this threshold are +1",
        -MAX_COORDINATE,
        MAX_COORDINATE,
        None,
        format="%g",
        placeholder="the median",
        key=f"threshold-{key}-{table.columns.index(choice.label)}",
    )
    return choice if threshold is None else _with(choice, threshold=threshold)


def _classes(table: KeptTable, choice: TableChoice, key: str) -> TableChoice:
    """A class that is alone stands against the rest."""
    assert choice.label is not None
    names = table.classes[choice.label]
    usual = commonest(table.codes_of(choice.label), names)
    key = f"{key}-{list(table.classes).index(choice.label)}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.multiselect(
            "Classes: up to six. Of two, the first is −1.",
            names,
            usual,
            key=f"classes-{key}",
            max_selections=len(CLASS_CODES),
            placeholder="Choose the classes",
            select_all=False,
        )
        alone, room = len(chosen) == 1, 1 < len(chosen) < len(CLASS_CODES)
        rest = len(chosen) < len(names) and st.checkbox(
            "The rest as a class", alone, key=f"rest-{key}-{room}-{alone}", disabled=not room
        )
    return _with(choice, classes=tuple(chosen), rest=rest)


def _test_set(
    source: Upload, reading: Reading[Opened], choice: TableChoice, key: str
) -> tuple[KeptTable, TableChoice]:
    """The table with the rows of a second file or sheet, or else the choice with a share to hold out."""
    table = reading.value().plane.table
    others = [name for name in reading.sheets if name != reading.sheet]
    kinds = [SHARE, SECOND_FILE, SHEET, NO_TEST] if others else [SHARE, SECOND_FILE, NO_TEST]
    usual = SHEET if reading.held_out in others else SHARE if choice.held_out else NO_TEST
    left, right = st.columns([1, 2], vertical_alignment="bottom")
    kind = left.selectbox("Held-out set", kinds, kinds.index(usual), key=f"test-{key}")
    with right:
        if kind == SHARE:
            share = st.slider("Held out", 5, 50, round(100 * USUAL_SHARE), 5, "%d%%", key=f"share-{key}")
            return table, _with(choice, held_out=share / 100)
        if kind == SHEET:
            first = others.index(reading.held_out) if reading.held_out in others else 0
            sheet = st.selectbox("Held-out sheet", others, first, key=f"test-sheet-{key}")
            joining = read_once(join_tables, replace(source, sheet=sheet), source)
        elif kind == SECOND_FILE and (
            upload := st.file_uploader("Held-out file", key="test-upload", label_visibility="collapsed")
        ):
            test = Upload(upload.getvalue(), upload.name, header=source.header)
            with _blaming_test_file():
                _, joining = _choose_sheet("Held-out sheet", join_tables, test, source)
        else:
            return table, _with(choice, held_out=0)
    with _blaming_test_file():
        joined = joining.value()
        joined.check(choice)
    st.text(f"Held out: {_described(joined.contents)}")
    return joined.table, _with(choice, held_out=None)


@contextmanager
def _blaming_test_file() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"The held-out set cannot be used. {error}") from None


def _standardise(taken: Taken, key: str) -> bool:
    advised = bool(rows_patch(taken)["standardise"])
    hint = "Give both axes mean 0 and standard deviation 1"
    return st.toggle("Standardise", advised, key=f"standardise-{key}-{advised}", help=hint)


def _criterion(scene: Scene, reading: Reading[Opened], taken: Taken, key: str) -> Criterion:
    """The file's names, or a link, may ask to validate on the held-out rows. An earlier file has no say."""
    before = scene.experiments.choose_by
    named = reading.holds_validation and taken.choice.held_out is None
    asked = named or (before == "held_out" and not scene.sample.test_points)
    hint = "Choose settings on the held-out rows. They are then no longer a fair test"
    if len(taken.test_points) and st.toggle(
        "Validation set", asked, key=f"validate-{key}-{asked}", help=hint
    ):
        return "held_out"
    return "test" if before == "held_out" else before


def _seed(key: str) -> int:
    with st.container(horizontal=True, vertical_alignment="center", width="content"):
        st.text(label := "Seed of the random draw")
        return st.number_input(
            label, 0, MAX_SEED, 0, key=f"seed-{key}", width=130, label_visibility="collapsed"
        )
