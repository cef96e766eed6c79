"""Many starts end at many local minima: the best, the median and the worst."""

from dataclasses import replace

from core.minima import Minima
from explorer.datasets.plane import Plane, plane_of
from explorer.frame import Button, Frame, Panel
from explorer.scene import Scene
from explorer.views.centers import picture, runs
from explorer.views.parts import layers, lloyd, models
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import counted, number
from explorer.views.tab import Tab

NAMES = ("best", "median", "worst")


def draw(scene: Scene) -> Frame:
    scene, plane, remarks = runs.with_its_K(scene), plane_of(scene), Remarks()
    minima = remarks.attempt(runs.minima_of, scene)
    if minima:
        remarks.say(lloyd.shortfall(scene, minima.best))
    first, *others = (_panel(name, scene, plane, minima) for name in NAMES)
    return Frame(
        [replace(first, notes=remarks.notes), *others],
        layout="wide",
        controls=[runs.init_choice(scene), runs.k_slider(scene)],
        caption=_caption(minima) if minima else "",
        formulas=[runs.OBJECTIVE],
        pending=remarks.pending,
    )


def _panel(name: str, scene: Scene, plane: Plane, minima: Minima | None) -> Panel:
    title, replay = f"The {name}", Button(f"Replay the {name}", {}, disabled=True)
    drawn = picture.held_still([layers.points(picture.unlabelled(plane))])
    if minima:
        run = getattr(minima, name)
        drawn = picture.settled(plane, run)
        title += f": objective {number(run.objective, 4)}"
        seed = minima.seeds[minima.runs.index(run)]
        patch = {**lloyd.NO_STARTS, "K": scene.K, "start_seed": seed, "tab": "starts", "step": 0}
        replay = Button(replay.label, patch, hint="Open this run at its starts")
    return layers.panel(name, plane, drawn, title=title, editable=False, controls=[replay])


def _caption(minima: Minima) -> str:
    count, lowest = len(minima.runs), counted(minima.counts[0], "run")
    if minima.distinct == 1:
        return f"All {count} runs end at the same objective."
    ends = f"{count} runs end at {minima.distinct} different objectives, with {lowest} at the lowest"
    return f"{ends}. So start many times, and keep the best."


TAB = Tab("Local minima", draw, runs.BLOBS, clusters=lambda scene: models.settled(runs.minima_of(scene).best))
