"""Whether a step's task is solved, and if not, why."""

from dataclasses import dataclass

from core import InputError
from explorer.compute.jobs import Pending
from explorer.lessons.document import Requirement
from explorer.lessons.lesson import Step
from explorer.lessons.measures import MEASURES, MOVE_MEASURES, curve_changed, moves
from explorer.scene import Scene
from explorer.views import shown
from explorer.views.parts.words import number

MOVED = "This task is about the points as they were, and one has moved. Press Undo or “Start again”."


@dataclass(frozen=True)
class Verdict:
    solved: bool
    reason: str


def judge(step: Step, scene: Scene) -> Verdict:
    """The first requirement that `scene` misses gives the reason."""
    now, start, require = shown(scene), shown(step.reveal or step.scene or scene), step.written.require
    try:
        # Points can always be dragged, and any task is easy once the awkward ones are out of the way.
        must_stay = MOVE_MEASURES.isdisjoint(each.measure for each in require)
        if must_stay and (len(moves(now, start)) or curve_changed(now, start)):
            return Verdict(False, MOVED)
        for requirement in require:
            if reason := _missed(requirement, now, start):
                return Verdict(False, reason)
    except InputError as error:
        return Verdict(False, str(error))
    except Pending:
        return Verdict(False, "Computing…")
    return Verdict(True, step.written.solved)


def _missed(requirement: Requirement, now: Scene, start: Scene) -> str:
    measure = MEASURES[requirement.measure]
    value = measure.of(now, start)
    low, high = requirement.at_least, requirement.at_most
    if (low is None or value >= low) and (high is None or value <= high):
        return ""
    # Not str.format, which would let a file reach into Python's objects.
    return requirement.otherwise.replace("{value}", number(value) + measure.unit)
