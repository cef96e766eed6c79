"""Many runs: who wins how often, with each run a mark that opens it."""

from dataclasses import replace

import numpy as np

from core.experiments.contest import Played, Run
from core.experiments.tally import Tally, tally
from explorer.compute.cache import cached
from explorer.datasets.plane import SQUARE, plane_of
from explorer.fitting import fits
from explorer.frame import Button, Layer, Lines, Marks, Panel, Picks, Shape, Slider, Table, Text
from explorer.scene import Scene
from explorer.scene.experiments import MAX_RUNS
from explorer.views.experiments import contestants, contests, downloads, picked, plot, spread
from explorer.views.experiments.contestants import COLORS
from explorer.views.parts import layers
from explorer.views.parts.remarks import Remarks, doubt
from explorer.views.parts.words import counted, number, percent
from explorer.views.tab import FrameBuilder, Tab

BOX = (-0.17, 1.14, -0.11, 1.12)
SHAPES: tuple[Shape, ...] = ("circle", "triangle", "square")  # of the runs that A wins, that B wins, and ties
WIN = r"E_\text{out}(A) < E_\text{out}(B) \text{, both fitted to the same } N \text{ points}"

_scored = cached(fits.scored)


def draw(frame: FrameBuilder) -> None:
    scene = frame.scene
    if scene.experiments.runs_as == "boundaries":
        spread.draw(frame)
        return
    progress = frame.attempt(contests.results, scene)
    found = tally(progress.items if progress else [])
    played = contests.opened(scene) if progress else None
    frame.panels = [_scatter(scene, found, played), _run(scene, played, frame)]
    runs = Slider("runs", "runs", scene.experiments.runs, 1, MAX_RUNS, "whole")
    run = Slider("run", "show run", contests.run_number(scene), 1, scene.experiments.runs, "whole")
    frame.more += contestants.more(scene, runs, run)
    if played:
        for n, side in enumerate(contests.SIDES):
            label = f"Take this run's {side.upper()} to Compare"
            frame.more.append(Button(label, contests.on_compare(scene, n), name=f"compare_{side}"))
        frame.tables = [*_answers(scene, found), _errors(played.run, contests.run_number(scene))]
    frame.formulas, frame.rare = [("A wins a run when", WIN)], ["formulas"]  # The plots need the room.
    contestants.add_contest(frame, progress, found, _caption(scene, found))


def _scatter(scene: Scene, found: Tally, played: Played | None) -> Panel:
    top, ticks = plot.error_ticks(found.e_out.max(initial=0.1))
    xy = found.e_out / top
    run = played.run if played else Run()
    current = np.array([run.a_out, run.b_out])[None] / top
    a, b = contestants.short_names(scene)
    drawn: list[Layer] = [
        *plot.axes("A", ticks, "B", ticks),
        Lines("tie", np.array([(0, 0), (1, 1)]), "muted", 1),
        Marks("runs", xy, SHAPES, (*COLORS, "muted"), found.winners, 2.4, opacity=0.6),
        Marks("current", current[current.max(axis=1) <= 1], colors=("truth",), size=8, hollow=True),
        Text("a-wins", np.array([(0.03, 0.95)]), [f"{a} wins"], COLORS[0], anchor="start"),
        Text("b-wins", np.array([(0.97, 0.05)]), [f"{b} wins"], COLORS[1], anchor="end"),
    ]
    picks = Picks(xy, {"run": (found.kept + 1).tolist()}) if len(xy) else None
    title = "Test errors in each run"
    return layers.diagram("scatter", BOX, drawn, title, instruction="Click one.", square=True, picks=picks)


def _run(scene: Scene, played: Played | None, remarks: Remarks) -> Panel:
    if not played:
        return Panel("plane", SQUARE, [], editable=False)
    title = f"Run {contests.run_number(scene):,}"
    if played.run.discarded:
        remarks.say(f"{title} was discarded for {played.run.discarded}.", warning=True)
    else:
        title += f": test error {percent(played.run.a_out)} for A, {percent(played.run.b_out)} for B"
    plane = plane_of(scene.edited(contests.sample_of(scene)))
    found = [_scored(plane, entry.model) for entry in played.entries]
    drawn: list[Layer] = []
    for n, fit in enumerate(found):
        remarks.say(doubt(fit.model), warning=True)
        drawn.append(contestants.line(n, fit.boundary))
    drawn += picked.marks(plane, list(zip((scene.a.model, scene.b.model), found, strict=False)))
    return layers.panel("plane", plane, drawn, title=title, editable=False)


def _errors(run: Run, n: int) -> Table:
    errors = {"A": (run.a_in, run.a_out), "B": (run.b_in, run.b_out)}
    rows = [[side, *(percent(None if run.discarded else e) for e in both)] for side, both in errors.items()]
    return Table("run", [f"In run {n:,}", "training error", "test error"], rows, COLORS, folded=True)


def _answers(scene: Scene, found: Tally) -> list[Table]:
    """Of two models, the question is which wins. Of two settings of one model, it is what changes."""
    tables = [_wins(found), _outcomes(found)]
    answer, other = tables[::-1] if scene.a.model == scene.b.model else tables
    return [replace(answer, foot=contestants.footnote(scene, found)), replace(other, folded=True)]


def _wins(found: Tally) -> Table:
    rows = [[side, "–", "–", "–", "–"] for side in "AB"]
    for n, row in enumerate(rows if len(found.kept) else []):
        wins, mean, perfect = found.wins(n), found.e_out[:, n].mean(), np.mean(found.e_in[:, n] == 0)
        interval = f"{100 * wins.low:.1f}–{100 * wins.high:.1f}%"
        row[1:] = percent(wins.value), interval, percent(mean), percent(float(perfect))
    head = ["", "wins", "95% interval", "mean test error", "no training error"]
    return Table("wins", head, rows, COLORS)


def _outcomes(found: Tally) -> Table:
    total = len(found.kept)
    rows = [
        [f"training error {change}", *(percent(count / total if total else None) for count in counts)]
        for change, counts in zip(("falls", "stays", "rises"), found.outcomes, strict=True)
    ]
    return Table("outcomes", ["From A to B", "test error falls", "stays", "rises"], rows)


def _caption(scene: Scene, found: Tally) -> str:
    if not len(found.kept):
        return "Every run was discarded, so there is no winner."
    *wins, ties = np.bincount(found.winners, minlength=3).tolist()
    names, first = contestants.short_names(scene), int(wins[1] > wins[0])
    discarded = sum(found.discarded.values())
    kept = f"{counted(len(found.kept), 'run')} kept" + (f" ({discarded:,} discarded)" if discarded else "")
    record = f"{names[first]} wins {wins[first]:,} of the {kept}"
    record += f", and {names[1 - first]} wins {wins[1 - first]:,}"
    record += f", with {counted(ties, 'tie')}." if ties else "."
    gain = found.advantage
    if gain.low <= 0 <= gain.high:
        return f"{record} These runs do not show which has the lower mean test error."
    better = "A" if gain.value > 0 else "B"
    points = f"{number(100 * abs(gain.value), 2)} ± {number(100 * (gain.high - gain.value), 1)}"
    return f"{record} On average {better}'s test error is lower by {points} percentage points."


TAB = Tab(
    "Many runs",
    draw,
    {"data": "wave"},
    data=contestants.data,
    download=downloads.runs_table,
    question="Which model wins, over many samples?",
    all_classes=lambda _: True,  # Each run draws its own sample, so there is no pair to choose.
)
