"""Many runs: who wins how often, with each run a mark that opens it."""

from dataclasses import replace

import numpy as np

from core.experiments.contest import Played, Run
from core.experiments.tally import Estimate, Tally, tally
from explorer.compute.cache import cached
from explorer.datasets.plane import SQUARE, plane_of
from explorer.fitting import fits
from explorer.frame import Button, Frame, Layer, Lines, Marks, Note, Panel, Picks, Slider, Table, Text
from explorer.scene import Scene
from explorer.scene.experiments import MAX_RUNS
from explorer.views.experiments import contestants, contests, downloads, picked, plot
from explorer.views.experiments.contestants import COLORS, WAIT
from explorer.views.parts import layers
from explorer.views.parts.remarks import Remarks, doubt
from explorer.views.parts.words import counted, number, percent
from explorer.views.tab import Tab

BOX = (-0.15, 1.15, -0.15, 1.15)
FORMULAS = [
    (
        "A wins a run when",
        r"E_\text{out}(A) < E_\text{out}(B) \text{, both fitted to the same } N \text{ points}",
    )
]

_scored = cached(fits.scored)


def draw(scene: Scene) -> Frame:
    remarks = Remarks()
    progress = remarks.attempt(contests.results, scene)
    found = tally(progress.items if progress else [])
    played = contests.opened(scene) if progress else None
    shown = contests.run_number(scene)
    panels = [_scatter(found, played), _run(scene, played, remarks)]
    caption, instruction = "", ""
    if progress:
        caption, instruction = (_caption(found), "") if progress.whole else progress.caption("runs")
    return Frame(
        [
            replace(panel, controls=contestants.controls(scene, side), notes=_errors(played, n, shown))
            for n, (panel, side) in enumerate(zip(panels, contests.SIDES, strict=True))
        ],
        actions=[progress.button(), *_to_compare(scene)] if progress else [],
        controls=[
            contestants.presets(scene),
            Slider("runs", "runs", scene.runs, 1, MAX_RUNS, "whole", also=WAIT),
            Slider("run", "show run", shown, 1, scene.runs, "whole"),
        ],
        tables=[_wins(scene, found), _outcomes(found)] if progress else [],
        notes=[*remarks.notes, *contestants.notes(scene)],
        caption=caption,
        instruction=instruction,
        formulas=FORMULAS,
        pending=bool(progress and progress.pending),
    )


def _scatter(found: Tally, played: Played | None) -> Panel:
    top, ticks = plot.error_ticks(found.e_out.max(initial=0.1))
    xy = found.e_out / top
    run = played.run if played else Run()
    current = np.array([run.a_out, run.b_out])[None] / top
    drawn: list[Layer] = [
        *plot.axes("A", ticks, "B", ticks),
        Lines("tie", np.array([(0, 0), (1, 1)]), "muted", 1),
        Marks(
            "runs", xy, ("circle", "diamond", "square"), (*COLORS, "muted"), found.winners, 2.4, opacity=0.6
        ),
        Marks("current", current[current.max(axis=1) <= 1], colors=("truth",), size=8, hollow=True),
        Text("a-wins", np.array([(0.03, 0.95)]), ["A wins"], COLORS[0], anchor="start"),
        Text("b-wins", np.array([(0.97, 0.05)]), ["B wins"], COLORS[1], anchor="end"),
    ]
    picks = Picks(xy, {"run": (found.kept + 1).tolist()}) if len(xy) else None
    return layers.diagram(
        "scatter", BOX, drawn, "E_out in each run", instruction="Click one.", square=True, picks=picks
    )


def _run(scene: Scene, played: Played | None, remarks: Remarks) -> Panel:
    if not played:
        return Panel("plane", SQUARE, [], editable=False)
    title = f"Run {contests.run_number(scene):,}"
    if played.run.discarded:
        remarks.say(f"{title} was discarded for {played.run.discarded}.", warning=True)
    plane = plane_of(scene.edited(contests.sample_of(scene)))
    models = [entry.model for entry in played.entries]
    for model in models:
        remarks.say(doubt(model), warning=True)
    drawn = [contestants.line(n, _scored(plane, model).boundary) for n, model in enumerate(models)]
    return layers.panel("plane", plane, [*drawn, *picked.marks(plane, models)], title=title, editable=False)


def _errors(played: Played | None, side: int, run: int) -> list[Note]:
    if not played:
        return []
    e_in, e_out = (played.run.a_in, played.run.a_out) if side == 0 else (played.run.b_in, played.run.b_out)
    words = "discarded" if played.run.discarded else f"E_in {percent(e_in)}, E_out {percent(e_out)}"
    return [Note(f"{'AB'[side]} in run {run:,}: {words}")]


def _interval(estimate: Estimate) -> str:
    return f"{100 * estimate.low:.1f}–{100 * estimate.high:.1f}%"


def _wins(scene: Scene, found: Tally) -> Table:
    rows = [[side, "–", "–", "–", "–"] for side in "AB"]
    for n, row in enumerate(rows if len(found.kept) else []):
        wins = found.wins(n)
        row[1:] = (
            percent(wins.value),
            _interval(wins),
            percent(found.e_out[:, n].mean()),
            percent(found.perfect(n).value),
        )
    head = ["", "wins", "95% interval", "mean E_out", "E_in = 0"]
    return Table("wins", head, rows, COLORS, contestants.footnote(scene, found))


def _outcomes(found: Tally) -> Table:
    total = len(found.kept)
    rows = [
        [f"E_in {change}", *(percent(count / total if total else None) for count in counts)]
        for change, counts in zip(("falls", "stays", "rises"), found.outcomes, strict=True)
    ]
    return Table("outcomes", ["From A to B", "E_out falls", "stays", "rises"], rows)


def _caption(found: Tally) -> str:
    if not len(found.kept):
        return "Every run was discarded, so there is no winner."
    a, b, ties = np.bincount(found.winners, minlength=3).tolist()
    record = f"Of {counted(len(found.kept), 'run')} kept, A wins {a:,} and B wins {b:,}"
    record += f", with {counted(ties, 'tie')}." if ties else "."
    gain = found.advantage
    if gain.low <= 0 <= gain.high:
        return f"{record} These runs do not show which has the lower mean E_out."
    points = (
        f"{number(100 * abs(gain.value), 2)} ± {number(100 * (gain.high - gain.value), 1)} percentage points"
    )
    return f"{record} On average {'A' if gain.value > 0 else 'B'}'s E_out is lower by {points}."


def _to_compare(scene: Scene) -> list[Button]:
    return [
        Button(
            f"Take this run's {side.upper()} to Compare",
            contests.on_compare(scene, n),
            name=f"compare_{side}",
        )
        for n, side in enumerate(contests.SIDES)
    ]


TAB = Tab(
    "Many runs",
    draw,
    contests.EXAMPLE,
    data=contestants.data,
    download=downloads.runs_table,
    question="Which model wins, over many samples?",
)
