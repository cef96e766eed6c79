"""The home page: the RBF network's centers and boundary against the SVM's support vectors and boundary."""

from explorer.datasets.classes import REST, with_pair
from explorer.datasets.plane import Plane, plane_of
from explorer.frame import Button, Control, Frame
from explorer.scene import Scene
from explorer.views.compare import classes, curves, picture, readouts
from explorer.views.compare.columns import on_all_columns
from explorer.views.compare.models import Models, clusters_of, kernel_of, models_of, network_of, svm_of
from explorer.views.compare.probe import probed
from explorer.views.parts import controls, formulas, frames, layers, lloyd, pairs, svms
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number
from explorer.views.tab import Tab, View

EXACT = f"h(x) = {formulas.ON_POINTS}"
SVM = f"h(x) = {formulas.ON_SUPPORT} + b"
ANY_SVM = r"h(x) = \sum_{\alpha_n > 0} \alpha_n y_n K(x_n, x) + b"
BACKGROUNDS = {"regions": "Class regions", "network": "The network's signal", "svm": "The SVM's signal"}


def draw(scene: Scene) -> Frame:
    remarks = Remarks()
    models = models_of(scene, remarks)
    plane = models.plane
    pinned = _pinned(scene, remarks)

    drawn = picture.background(scene, models)
    if scene.show_truth:
        drawn += picture.truth(plane, remarks)
    if pinned:
        drawn += picture.ghosts(pinned, plane)
    lines, labels = picture.boundaries(scene, models)
    tables = [readouts.score_table(models, pinned, on_all_columns(scene, plane, kernel_of(scene), remarks))]
    if scene.show_test and len(plane.y_test):
        lines += picture.held_out(models)
    if plane.many:
        matrices, lit = classes.confusion(scene, models)
        tables, labels = tables + matrices, lit + labels
    elif scene.probe:
        spot = plane.from_user(scene.probe)
        pulls, totals = probed(models, scene.gamma, spot)
        lines, labels, tables = lines + pulls, [*labels, layers.probe(spot)], tables + totals
    drawn += picture.reach(scene, models) + lines + picture.marks(scene, models) + labels

    if scene.class_pair and scene.class_pair[0] != REST:
        remarks.say(classes.REFITTED)
    if (kernel := svms.kernel_name(scene)) != "gaussian":
        remarks.say(f"The SVM has the {kernel} kernel, so γ is the network's alone. Change it under More.")
    two_classes = not (plane.many or scene.class_pair)  # More take the room of the timeline and the formulas.
    timeline = lloyd.timeline(scene, models.run) if models.run and (two_classes or models.stepping) else None
    caption, instruction = readouts.caption(models)
    if scene.points is None and not (instruction or models.stepping):
        instruction = "Click to add a point, drag one, or slide γ."
    return frames.editable(
        plane,
        [layers.panel("plane", plane, drawn)],
        remarks,
        tools=[*controls.point_tools(plane), *[controls.PROBE] * (not plane.many)],
        actions=[_pin(scene), *(controls.removing_clashes(scene, plane) if scene.exact else [])],
        controls=_controls(scene, models),
        more=[
            *_kernel(scene, plane),
            *[lloyd.new_start(scene, None)] * (not two_classes),
            *classes.adding(scene),
        ],
        tables=tables,
        timeline=timeline,
        caption=caption,
        instruction=instruction,
        formulas=_formulas(scene) if two_classes else (),
        own=controls.own_points_and_starts(scene, plane, models.run),
    )


def _formulas(scene: Scene) -> list[tuple[str, str]]:
    svm = SVM if svms.kernel_name(scene) == "gaussian" else ANY_SVM
    return [("RBF network", EXACT if scene.exact else formulas.NETWORK), ("SVM", svm)]


def _pinned(scene: Scene, remarks: Remarks) -> Models | None:
    if not scene.pin:
        return None
    own = Remarks()
    pin = scene.pin.model_copy(update={"zoom": scene.zoom})  # Its lines are traced on the part on show.
    pinned = models_of(with_pair(pin, all_classes=_all_classes(pin)), own)
    remarks.pending |= own.pending
    for note in own.notes:
        if note.warning and note not in remarks.notes:
            remarks.say(f"Pinned: {note.text}", warning=True)
    return pinned


def _all_classes(scene: Scene) -> bool:
    return not scene.show_pair


def _pin(scene: Scene) -> Button:
    if not scene.pin:
        hint = "Keep a ghost of these boundaries and their numbers to compare against"
        return Button("Pin", "pin", hint=hint, name="pin")
    C = "∞" if scene.pin.C is None else number(scene.pin.C)
    return Button(f"Unpin γ {number(scene.pin.gamma)}, C {C}", {"pin": None}, name="pin")


def _controls(scene: Scene, models: Models) -> list[Control]:
    return [
        *pairs.choices(scene),
        controls.gamma_slider(models.plane, scene.gamma),
        controls.k_slider(scene),
        controls.switch("a center on every point", scene, "exact"),
        *controls.c_controls(scene),
    ]


def _kernel(scene: Scene, plane: Plane) -> list[Control]:
    """Without γ, which the network needs whatever the kernel."""
    offered = svms.kernel_controls(scene, plane, svms.kernel_name(scene))
    return [each for each in offered if getattr(each, "field", "") != "gamma"]


def _layers(scene: Scene) -> list[Control]:
    plane = plane_of(scene)
    return [
        *[controls.switch("Test points and mistakes", scene, "show_test")] * bool(len(plane.y_test)),
        *[controls.switch("SVM margins, ±1", scene, "show_margins")] * (not plane.many),
        controls.switch("True boundary", scene, "show_truth"),
        controls.switch("Where the models disagree", scene, "show_disagreement"),
        controls.choice(
            "Background", scene, "background", classes.BACKGROUNDS if plane.many else BACKGROUNDS
        ),
    ]


TAB = Tab(
    "Classes",
    draw,
    {"data": "wave"},
    layers=_layers,
    fills=True,
    all_classes=_all_classes,
    models={"network": network_of, "svm": svm_of},
    clusters=clusters_of,
    question="How does an RBF network differ from an SVM?",
)
VIEW = View("compare", "Compare", {"compare": TAB, "curves": curves.TAB})
