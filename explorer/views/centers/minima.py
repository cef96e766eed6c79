"""Many starts end at many local minima: the best, the median and the worst."""

from dataclasses import replace

from explorer.datasets.plane import Plane, plane_of
from explorer.frame import Button, Frame, Panel
from explorer.scene import Scene
from explorer.views.centers import cluster_layers, runs
from explorer.views.parts import layers, lloyd, shared_fits
from explorer.views.parts.data import without_labels
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import counted, number
from explorer.views.tab import Tab

NAMES = ("best", "median", "worst")


def draw(scene: Scene) -> Frame:
    scene, plane, remarks = runs.with_its_K(scene), plane_of(scene), Remarks()
    found = remarks.attempt(runs.search_of, scene)
    if found:
        remarks.say(lloyd.shortfall(scene, found.best))
    first, *others = (_panel(name, scene, plane, found) for name in NAMES)
    return Frame(
        [replace(first, notes=remarks.notes), *others],
        layout="wide",
        controls=[runs.init_choice(scene), runs.k_slider(scene)],
        caption=_caption(found) if found else "",
        formulas=[runs.OBJECTIVE],
        pending=remarks.pending,
    )


def _panel(name: str, scene: Scene, plane: Plane, found: runs.Search | None) -> Panel:
    title, replay = f"The {name}", Button(f"Replay the {name}", {}, disabled=True, name=f"replay_{name}")
    drawn = cluster_layers.not_draggable([cluster_layers.inputs(plane)])
    if found:
        run = found.best if name == "best" else getattr(found.minima, name)
        drawn = cluster_layers.settled(plane, run)
        title += f": objective {number(run.objective, 4)}"
        patch = {**found.opening(run, scene, plane), "tab": "starts", "step": 0}
        replay = replace(replay, patch=patch, disabled=False, hint="Open this run at its starts")
    return layers.panel(name, plane, drawn, title=title, editable=False, controls=[replay])


def _caption(found: runs.Search) -> str:
    minima = found.minima
    count, lowest = len(minima.runs), counted(minima.counts[0], "run")
    if found.best is not minima.best:
        above = f"The lowest of {count} runs ends at {number(minima.best.objective, 4)}"
        return f"{above}. The best known took a longer search, which moves one center at a time."
    if minima.distinct == 1:
        return f"All {count} runs end at the same objective."
    ends = f"{count} runs end at {minima.distinct} different objectives, with {lowest} at the lowest"
    return f"{ends}. So start many times, and keep the best."


TAB = Tab(
    "Local minima",
    draw,
    runs.BLOBS,
    data=without_labels,
    clusters=lambda scene: shared_fits.settled(runs.search_of(scene).best),
    all_classes=lambda _: True,
    question="How often does k-means get stuck?",
)
