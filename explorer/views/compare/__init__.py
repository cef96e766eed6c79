"""The home page: the RBF network's centers and boundary against the SVM's support vectors and boundary."""

from explorer.datasets.class_names import REST, with_pair
from explorer.datasets.plane import Plane, plane_of
from explorer.frame import RARE, Button, Control
from explorer.scene import Scene
from explorer.views.compare import curves, multiclass, plane_layers, readouts
from explorer.views.compare.caption import caption_of
from explorer.views.compare.columns import on_all_columns
from explorer.views.compare.fitted import Models, clusters_of, kernel_of, models_of, network_of, svm_of
from explorer.views.compare.probe import probed
from explorer.views.parts import controls, formulas, layers, lloyd, pairs, svms
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number
from explorer.views.tab import FrameBuilder, Tab, View

EXACT = f"h(x) = {formulas.ON_POINTS}"
SVM = f"h(x) = {formulas.ON_SUPPORT} + b"
ANY_SVM = r"h(x) = \sum_{\alpha_n > 0} \alpha_n y_n K(x_n, x) + b"
WAITING = (*RARE, "probe", "stepping", "exact", "hard_margin", "formulas")  # under "All controls"
BACKGROUNDS = {"regions": "Class regions", "network": "The network's signal", "svm": "The SVM's signal"}
BUMPS = {"none": "None", "network": "The network's", "svm": "The SVM's"}
SWITCHES = {
    "show_test": "Held-out points and mistakes",
    "show_margins": "SVM margins, ±1",
    "show_truth": "True boundary",
    "show_disagreement": "Where the models disagree",
}


def draw(frame: FrameBuilder) -> None:
    scene = frame.scene
    models = models_of(scene, frame)
    plane = models.plane
    pinned = _pinned(scene, frame)

    drawn = plane_layers.background(scene, models) + plane_layers.bumps(scene, models)
    if scene.compare.show_truth:
        drawn += plane_layers.truth(plane, frame)
    if pinned:
        drawn += plane_layers.ghosts(pinned, plane)
    lines, labels = plane_layers.boundaries(scene, models)
    tables = [
        readouts.score_table(models, pinned, on_all_columns(scene, plane, kernel_of(scene), frame), frame)
    ]
    if scene.compare.show_test and len(plane.y_test):
        lines += plane_layers.held_out(models)
    if scene.viewport.probe:
        spot = plane.from_user(scene.viewport.probe)
        pulls, totals = probed(models, spot)
        lines, labels, tables = lines + pulls, [*labels, layers.probe(spot)], tables + totals
    matrices, lit = multiclass.confusion(scene, models)
    drawn += plane_layers.reach(scene, models) + lines + plane_layers.marks(scene, models) + lit + labels

    if scene.data.class_pair and scene.data.class_pair[0] != REST:
        frame.say(multiclass.REFITTED)
    if (kernel := svms.kernel_name(scene)) != "gaussian":
        frame.say(f"The SVM has the {kernel} kernel, so γ is the network's alone.")
    caption = caption_of(models, frame)
    frame.caption, frame.move, frame.caption_due = caption.text, caption.move, caption.due
    frame.panels = [layers.panel("plane", plane, drawn)]
    frame.tools = [*controls.point_tools(plane), controls.PROBE]
    frame.own = controls.own_points_and_starts(scene, plane, models.run)
    frame.actions = [_pin(scene), *(controls.removing_clashes(scene, plane) if scene.models.exact else [])]
    frame.controls += _controls(scene, models)
    frame.more += _more(scene, plane)
    frame.rare = WAITING if scene.pin else [*WAITING, "pin"]
    frame.tables, frame.formulas = tables + matrices, _formulas(scene, plane)
    frame.timeline = lloyd.timeline(scene, models.run) if models.run else None


def _formulas(scene: Scene, plane: Plane) -> list[tuple[str, str]]:
    svm = SVM if svms.kernel_name(scene) == "gaussian" else ANY_SVM
    titles = ("Each output", "Each SVM") if plane.many else ("RBF network", "SVM")
    return list(zip(titles, (EXACT if scene.models.exact else formulas.NETWORK, svm), strict=True))


def _pinned(scene: Scene, remarks: Remarks) -> Models | None:
    if not scene.pin:
        return None
    of_pin = Remarks()
    pin = scene.pin.replaced(zoom=scene.viewport.zoom)  # Its lines are traced on the part on show.
    pinned = models_of(with_pair(pin, all_classes=_all_classes(pin)), of_pin)
    remarks.pending |= of_pin.pending
    for note in of_pin.notes:
        if note.warning and note not in remarks.notes:
            remarks.say(f"Pinned: {note.text}", warning=True)
    return pinned


def _all_classes(scene: Scene) -> bool:
    return not scene.data.show_pair


def _pin(scene: Scene) -> Button:
    if not scene.pin:
        hint = "Keep a ghost of these boundaries and their numbers to compare against"
        return Button("Pin", "pin", hint=hint, name="pin")
    C = "∞" if scene.pin.models.C is None else number(scene.pin.models.C)
    return Button(f"Unpin γ {number(scene.pin.models.gamma)}, C {C}", {"pin": None}, name="pin")


def _controls(scene: Scene, models: Models) -> list[Control]:
    return [
        *pairs.choices(scene),
        controls.gamma_slider(models.plane, scene.models.gamma),
        controls.k_slider(scene),
        controls.switch("a center on every point", scene, "exact"),
        *controls.c_controls(scene),
    ]


def _more(scene: Scene, plane: Plane) -> list[Control]:
    """The kernel's controls go without γ, which the network needs whatever the kernel."""
    kernel = svms.kernel_name(scene)
    more: list[Control] = (
        [svms.kernel_choice(kernel)] if kernel == "gaussian" else svms.kernel_controls(scene, plane, kernel)
    )
    if plane.many or plane.pair:  # Lesson files name it.
        more.append(lloyd.new_start(scene, None))
    return more + multiclass.adding(scene, plane)


def _layers(scene: Scene) -> list[Control]:
    plane, switches = plane_of(scene), dict(SWITCHES)
    if not len(plane.y_test):
        del switches["show_test"]
    if plane.many:
        del switches["show_margins"]
    backgrounds = multiclass.BACKGROUNDS if plane.many else BACKGROUNDS
    return [
        *(controls.switch(label, scene, field) for field, label in switches.items()),
        controls.choice("Background", scene, "background", backgrounds),
        controls.choice("Bumps", scene, "bumps_of", BUMPS),
    ]


TAB = Tab(
    "Classes",
    draw,
    {"data": "wave"},
    layers=_layers,
    fills=True,
    error_curves=True,
    network_options=("exact", "step"),
    all_classes=_all_classes,
    models={"network": network_of, "svm": svm_of},
    clusters=clusters_of,
    question="How does an RBF network differ from an SVM?",
)
VIEW = View("compare", "Compare", {"compare": TAB, "curves": curves.TAB})
