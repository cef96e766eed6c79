"""The names by which a step keeps some of the board's controls. The browser does the keeping."""

from explorer import views
from explorer.frame import Frame, Slider
from explorer.lessons.lesson import Step

RUN_LABELS = {"Run", "Cancel"}  # of one button, by how far an experiment has got


def unknown_controls(step: Step, number: int) -> str:
    """One line for the lesson's author, if the step names a control that its pictures do not have."""
    if not step.written.controls:
        return ""
    scenes = filter(None, (step.scene, step.reveal, step.solution))
    known = dict(pair for scene in scenes for pair in _names(views.frame(scene, draft=True)))
    accepted = {*known, *known.values(), *RUN_LABELS}
    unknown = [name for name in step.written.controls if name not in accepted]
    if not unknown:
        return ""
    return f"Step {number}, controls: there is no “{unknown[0]}”. This picture has: {', '.join(known)}."


def _names(frame: Frame) -> list[tuple[str, str]]:
    """Two names for each: a slider's field and its name, or another control's name and its label."""
    controls = [*frame.controls, *frame.actions, *(each for panel in frame.panels for each in panel.controls)]
    others = (
        [tool.name for tool in frame.tools]
        + ["timeline"] * bool(frame.timeline)
        + ["clear"] * bool(frame.clear)
    )
    return [
        *(
            (each.field, each.name) if isinstance(each, Slider) else (each.name, each.label)
            for each in controls
        ),
        *((name, name) for name in others),
    ]
