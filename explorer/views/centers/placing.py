"""Where Lloyd's algorithm starts decides where it ends."""

from dataclasses import dataclass, replace

from core import Clustering
from core.minima import SAME_MINIMUM
from explorer.datasets.plane import plane_of
from explorer.files.results import Clusters
from explorer.fitting import starts
from explorer.frame import Chart, Entry, Marks, Table, Timeline, Tool
from explorer.scene import Patch, Scene
from explorer.views.centers import cluster_layers, runs, steps_table
from explorer.views.parts import lloyd
from explorer.views.parts.words import Caption, counted, number, percent
from explorer.views.tab import FrameBuilder

STUCK = 0.05  # an objective this far above the best known is a different clustering, not a point or two
BY_HAND: Patch = {"starts": (), "starts_by_hand": True, "step": None}
HINT = "Click to place a start, or drag one"
DEALT = "Each point is dealt to a cluster at random, so the clusters' means all start near the middle."
TOOLS = [
    Tool("start", "Start", "add", "starts", HINT, count="K", mark=("diamond", "ink")),
    Tool("unstart", "Remove start", "erase", "starts", "Click a start to remove it", count="K"),
]


@dataclass(frozen=True)
class Outcome:
    model: Clustering
    best: float  # the lowest objective known for as many centers

    @property
    def stuck(self) -> bool:
        return self.model.objective > (1 + STUCK) * self.best


def run_of(scene: Scene) -> Clustering | None:
    """None until there are points and starts."""
    return None if scene.sample.starts_by_hand and not scene.sample.starts else runs.run_of(scene)


def outcome_of(scene: Scene) -> Outcome | None:
    if not (run := run_of(scene)):
        return None
    best = runs.searched(starts.best, plane_of(scene), len(run.centers))
    return Outcome(run, min(run.objective, best.objective))


def draw(frame: FrameBuilder) -> None:
    scene, plane = runs.with_its_K(frame.scene), frame.plane
    run, outcome = run_of(scene), frame.attempt(outcome_of, scene)
    frame.tables = [_table(run, outcome)]
    if run:
        at, partition = lloyd.step_of(scene, run), starts.partition(scene, plane, run)
        class_counts, lit = cluster_layers.against_classes(plane, run, at)
        drawn = cluster_layers.at_step(plane, run, at, partition) + lit
        frame.tables += class_counts
        steps_table.offer(frame, run)
        frame.timeline = replace(lloyd.timeline(scene, run), restart=lloyd.new_start(scene, None))
        if at == 0 and partition is not None:
            frame.caption = DEALT
        elif at < len(run.steps) - 1:
            frame.caption = lloyd.explanation(run, at)
        elif outcome:
            frame.caption, frame.instruction = _verdict(outcome)
        frame.say(lloyd.shortfall(scene, run))
    else:
        drawn, frame.timeline = [cluster_layers.inputs(plane)], Timeline(0, 1, "No run yet")
        frame.instruction = "Click the board to place the starts, one by one."
    if not len(plane.points):
        frame.say(runs.EMPTY, warning=True)
    xy = run.starts if run and not scene.sample.starts_by_hand else plane.from_user(scene.sample.starts)
    handles = Marks("starts", xy, ("diamond",), size=12, hollow=True, handle="starts", legend="start")
    # Among crowded points, a press must find the start.
    frame.add_plane([*cluster_layers.not_draggable(drawn), handles])
    frame.tools, frame.clear = TOOLS, BY_HAND
    # Starts belong to these points, so the example comes along to the other tabs.
    frame.own = {"starts": {**scene.select("data", "K"), "starts": plane.to_user(xy), "starts_by_hand": True}}
    frame.controls = [runs.starts_choice(scene, BY_HAND), *_typing(scene), runs.k_slider(scene)]
    frame.formulas = runs.one_formula(frame.timeline)


def _typing(scene: Scene) -> list[Entry]:
    if not scene.sample.starts_by_hand:
        return []
    typed = ", ".join(f"({x:.6g}, {y:.6g})" for x, y in scene.sample.starts)
    also = {"data": scene.data.name, "step": None}
    return [Entry("starts", "Type them", typed, "such as (0.5, 0), (-0.5, 1)", count="K", also=also)]


def _table(run: Clustering | None, outcome: Outcome | None) -> Table:
    cells = [number(run.steps.objectives[0], 4), number(run.objective, 4)] if run else ["–", "–"]
    row = ["Objective", *cells, number(outcome.best, 4) if outcome else "–"]
    return Table("objective", ["", "at the start", "at the end", "best known"], [row])


def _verdict(outcome: Outcome) -> Caption:
    run, best = outcome.model, outcome.best
    if outcome.stuck:
        ends = f"{number(run.objective)}, although {number(best)} is possible"
        return f"Stuck in a local minimum: no step helps, and the objective ends at {ends}.", ""
    moves = counted(len(run.steps.trails) - 1, "move")
    if run.objective > (1 + SAME_MINIMUM) * best:
        excess = percent(run.objective / best - 1)
        return f"After {moves}, the objective is {excess} above the best known.", ""
    challenge = "Can you drag them so that they do not?"
    return f"After {moves}, these starts reach the best clustering known.", challenge


def _clusters(scene: Scene) -> Clusters | None:
    run = run_of(scene)
    return Clusters(run, lloyd.step_of(scene, run)) if run else None


def _chart(scene: Scene) -> Chart | None:
    found = None if scene.centers.show_centers_table else _clusters(scene)
    return cluster_layers.descent(found.run, found.step) if found else None


TAB = runs.tab(
    "Starts",
    draw,
    "Does it matter where k-means starts?",
    chart=_chart,
    clusters=_clusters,
    measured={"lloyd": outcome_of},
)
