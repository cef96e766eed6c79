"""The boundaries of many runs laid over one another: how much each model depends on its sample."""

from dataclasses import replace

import numpy as np

from core.experiments.tally import Tally, tally
from core.samples import target
from explorer.datasets.plane import SQUARE
from explorer.fitting import contours
from explorer.frame import Panel, Table
from explorer.scene import Scene
from explorer.views.experiments import contestants, contests
from explorer.views.parts import layers
from explorer.views.parts.words import counted, percent
from explorer.views.tab import FrameBuilder

FORMULAS = [("Each line", r"h(x) = 0 \text{, for the } h \text{ fitted to one fresh sample}")]


def draw(frame: FrameBuilder) -> None:
    scene = frame.scene
    progress = frame.attempt(contests.boundaries, scene)
    traced = progress.items if progress else []
    found, truth = tally([run for run, _ in traced]), []
    if progress:
        frame.tables = [_errors(scene, found)]
        if (name := contests.contest_of(scene).name) == "line":
            frame.say("Each run has a random line of its own, so these boundaries aim at different targets.")
        else:
            truth = [layers.true_boundary(target(name), SQUARE, width=5)]
    for n, side in enumerate(contests.SIDES):
        title = f"{side.upper()}: {contestants.name(contests.contestant(scene, side))}"
        xy = contours.joined(lines[n] for _, lines in traced if lines)
        overlay = replace(contestants.line(n, xy), width=1, dash=(), opacity=0.45, legend="")
        frame.panels.append(Panel(side, SQUARE, [overlay, *truth], title, editable=False))
    frame.more += contestants.more(scene)
    frame.question, frame.formulas = "Which model depends more on its sample?", FORMULAS
    contestants.add_contest(frame, progress, found, _caption(found))


def _errors(scene: Scene, found: Tally) -> Table:
    rows = [
        [side, *(percent(pick(errors) if len(errors) else None) for pick in (np.min, np.mean, np.max))]
        for side, errors in zip("AB", found.e_out.T, strict=True)
    ]
    head, foot = ["test error", "lowest", "mean", "highest"], contestants.footnote(scene, found)
    return Table("spread", head, rows, contestants.COLORS, foot, folded=True)


def _caption(found: Tally) -> str:
    if not len(found.kept):
        return "Every run was discarded, so there is no boundary to draw."
    samples = counted(len(found.kept), "sample")
    a, b = (f"{percent(e.mean())} ({percent(e.min())} to {percent(e.max())})" for e in found.e_out.T)
    errors = f"On the same {samples}, A's mean test error is {a}, and B's is {b}."
    return f"The wider the band, the more the sample decides. {errors}"
