"""The names by which a step keeps some of its picture's parts. The browser does the keeping."""

from explorer import views
from explorer.frame import Entry, Frame, Slider
from explorer.lessons.lesson import Step, label

RUN_LABELS = {"Run", "Cancel"}  # of one button, by how far an experiment has got


def unknown_controls(step: Step, number: int, build: int = 0) -> str:
    """One line for the lesson's author, if the step names a part that its pictures do not have."""
    written = step.written
    named = {
        "controls": written.controls,
        "layers": [*(written.layers or ()), *(name for side in written.side_by_side for name in side.layers)],
        "readouts": written.readouts,
        "formulas": [each.title for each in written.formulas or () if not each.tex],
    }
    if not any(named.values()):
        return ""
    frames = [views.frame(scene, draft=True) for scene in (step.scene, step.reveal, step.solution) if scene]
    if any(frame.pending for frame in frames):  # The other parts may be yet to come.
        named = {"controls": written.controls}
    for field, known in parts(frames).items():
        accepted = {*known, *known.values(), *RUN_LABELS} if field == "controls" else known
        if unknown := [name for name in named.get(field) or () if name not in accepted]:
            has = ", ".join(known)
            return f"{label(number, build)}, {field}: there is no “{unknown[0]}”. This picture has: {has}."
    return ""


def parts(frames: list[Frame]) -> dict[str, dict[str, str]]:
    """Under each of a step's fields, what it can name, and that thing's other name."""
    layers = [layer for frame in frames for panel in frame.panels for layer in panel.layers]
    tables = [table.name for frame in frames for table in frame.tables]
    return {
        "controls": dict(pair for frame in frames for pair in _controls(frame)),
        "layers": {layer.name: getattr(layer, "legend", "") for layer in layers},
        "readouts": dict.fromkeys([*tables, "chart", "notes"], ""),
        "formulas": {title: "" for frame in frames for title, *_ in frame.formulas},
    }


def _controls(frame: Frame) -> list[tuple[str, str]]:
    """Two names for each: a slider's field and its name, or another control's name and its label."""
    under_panels = [each for panel in frame.panels for each in panel.controls]
    controls = [*frame.controls, *frame.more, *frame.actions, *under_panels]
    others = (
        [tool.name for tool in frame.tools]
        + ["timeline"] * bool(frame.timeline)
        + ["clear"] * bool(frame.clear)
    )
    return [
        *(
            (each.field, each.name) if isinstance(each, Slider | Entry) else (each.name, each.label)
            for each in controls
        ),
        *((name, name) for name in others),
    ]
