"""Many starts end at many local minima: the best, the median and the worst."""

from dataclasses import replace

from explorer.files.results import Clusters
from explorer.frame import Button
from explorer.scene import Scene
from explorer.views.centers import cluster_layers, runs
from explorer.views.parts import lloyd, shared_fits
from explorer.views.parts.words import counted, number
from explorer.views.tab import FrameBuilder

NAMES = ("best", "median", "worst")


def draw(frame: FrameBuilder) -> None:
    scene, plane = runs.with_its_K(frame.scene), frame.plane
    if found := frame.attempt(runs.search_of, scene):
        frame.say(lloyd.shortfall(scene, found.best))
        frame.caption = _caption(found)
    for name in NAMES:
        title, run = f"The {name}", None
        replay = Button(f"Replay the {name}", {}, disabled=True, name=f"replay_{name}")
        if found:
            run = found.best if name == "best" else getattr(found.minima, name)
            title += f": objective {number(run.objective, 4)}"
            patch = {**found.opening(run, scene, plane), "tab": "starts", "step": 0}
            replay = replace(replay, patch=patch, disabled=False, hint="Open this run at its starts")
        drawn, notes = cluster_layers.settled(plane, run), frame.notes if name == "best" else ()
        frame.add_plane(drawn, name, title=title, editable=False, controls=[replay], notes=notes)
    frame.controls, frame.formulas = [runs.init_choice(scene), runs.k_slider(scene)], [runs.OBJECTIVE]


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


def _clusters(scene: Scene) -> Clusters | None:
    return shared_fits.settled(runs.search_of(scene).best)


TAB = runs.tab("Local minima", draw, "How often does k-means get stuck?", clusters=_clusters)
