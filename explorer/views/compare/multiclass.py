"""For more than two classes: the buttons that add and remove one, and the confusion matrices."""

from dataclasses import replace

from explorer.datasets.class_names import names_of, with_one_more
from explorer.datasets.plane import Plane
from explorer.frame import Button, Control, Layer, Table
from explorer.scene import Scene
from explorer.scene.fields import CLASS_CODES
from explorer.views.compare.fitted import Models
from explorer.views.parts import controls, counts

BACKGROUNDS = {"regions": "Where both agree", "network": "The network's regions", "svm": "The SVM's regions"}
SIDE_BY_SIDE = 3  # classes; with more, the matrices wait under More, as they do beside the probe's table
REFITTED = "Both models are fitted to this pair alone, as each SVM of one against one is."


def adding(scene: Scene, plane: Plane) -> list[Control]:
    """One more class; or one fewer, while the last has no points."""
    names, buttons = (plane.parent or plane).classes, list[Control]()
    if len(names) < len(CLASS_CODES):
        patch = {**controls.with_data(scene), "classes": with_one_more(names), "show_pair": False}
        tool = controls.tool_name(CLASS_CODES[len(names)])
        buttons.append(
            Button("Add a class", patch, hint="Then place its points.", name="add_class", tool=tool)
        )
    if scene.data.classes and len(names) > len(names_of(scene.replaced(classes=None))):
        buttons.append(Button("Remove the empty class", {"classes": names[:-1]}, name="remove_class"))
    return buttons


def confusion(scene: Scene, models: Models) -> tuple[list[Table], list[Layer]]:
    """Of the test points while their classes are shown, and otherwise of the board's."""
    plane, tables, drawn = models.plane, [], []
    heads = dict(zip(CLASS_CODES, plane.classes, strict=False))
    on_test = scene.compare.show_test and len(plane.y_test)
    xy, labels = (plane.X_test, plane.y_test) if on_test else (plane.X, plane.y)
    folded = len(heads) > SIDE_BY_SIDE or bool(scene.viewport.probe)
    for name, title, fit in (("network", "Network", models.network), ("svm", "SVM", models.svm)):
        if fit and plane.many:
            answers = fit.model.predict(xy) if on_test else fit.answers
            table, lit = counts.by_class(
                f"confusion-{name}", f"{title} says", plane, xy, labels, answers, heads
            )
            tables.append(replace(table, folded=folded))
            drawn += lit
    if tables:
        part = plane.held_out_as if on_test else "training"
        foot = f"Each row holds one class's {part} points. Point at a number."
        tables[-1] = replace(tables[-1], foot=foot)
    return tables, drawn
