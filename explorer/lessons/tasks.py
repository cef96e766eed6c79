"""Whether a step's task is solved, and if not, why."""

from dataclasses import dataclass

from core import InputError
from explorer.jobs import Pending
from explorer.lessons.document import Requirement
from explorer.lessons.lesson import Step
from explorer.lessons.measures import MEASURES
from explorer.scene import Scene
from explorer.views import shown


@dataclass(frozen=True)
class Verdict:
    solved: bool
    reason: str


def judge(step: Step, scene: Scene) -> Verdict:
    """The first requirement that `scene` misses gives the reason."""
    try:
        for requirement in step.written.require:
            if reason := _missed(requirement, shown(scene), shown(step.scene)):
                return Verdict(False, reason)
    except InputError as error:
        return Verdict(False, str(error))
    except Pending:
        return Verdict(False, "Computing…")
    return Verdict(True, step.written.solved)


def _missed(requirement: Requirement, now: Scene, opened: Scene) -> str:
    measure = MEASURES[requirement.measure]
    value = measure.of(now, opened)
    low, high = requirement.at_least, requirement.at_most
    if (low is None or value >= low) and (high is None or value <= high):
        return ""
    # Not str.format, which would let a file reach into Python's objects.
    return requirement.otherwise.replace("{value}", measure.written(value))
