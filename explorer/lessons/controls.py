"""The names by which a step keeps some of the board's controls. `assets/guide.js` does the keeping."""

from explorer import views
from explorer.frame import Frame, Slider
from explorer.lessons.lesson import Step

FLEETING = {"Run", "Cancel"}  # one button, whose name depends on how far an experiment has got


def unknown_controls(step: Step, number: int) -> str:
    """One line for the lesson's author, if the step names a control that its pictures do not have."""
    if not step.written.controls:
        return ""
    scenes = filter(None, (step.scene, step.reveal, step.solution))
    known = {name: None for scene in scenes for name in _names(views.frame(scene, draft=True))}
    unknown = [name for name in step.written.controls if name not in known and name not in FLEETING]
    if not unknown:
        return ""
    return f"Step {number}, controls: there is no “{unknown[0]}”. This picture has: {', '.join(known)}."


def _names(frame: Frame) -> list[str]:
    controls = [*frame.controls, *frame.actions, *(each for panel in frame.panels for each in panel.controls)]
    return [
        *(control.field if isinstance(control, Slider) else control.label for control in controls),
        *(tool.name for tool in frame.tools),
        *(["timeline"] if frame.timeline else []),
        *(["clear"] if frame.clear else []),
    ]
