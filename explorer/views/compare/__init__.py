"""The home page: the RBF network's centers and boundary against the SVM's support vectors and boundary."""

import numpy as np

from explorer.datasets.classes import REST, with_pair
from explorer.datasets.plane import Plane, plane_of
from explorer.fitting.fits import Fit
from explorer.frame import Button, Control, Frame, Table
from explorer.scene import Scene
from explorer.views.compare import classes, curves, picture
from explorer.views.compare.columns import on_all_columns
from explorer.views.compare.models import Models, clusters_of, kernel_of, models_of, network_of, svm_of
from explorer.views.compare.probe import probed
from explorer.views.parts import controls, formulas, frames, layers, lloyd, scores, svms
from explorer.views.parts.remarks import Remarks, trusted
from explorer.views.parts.words import Caption, counted, number, percent
from explorer.views.tab import Tab, View

NETWORK = f"h(x) = {formulas.ON_CENTERS} + b"
EXACT = f"h(x) = {formulas.ON_POINTS}"
SVM = f"h(x) = {formulas.ON_SUPPORT} + b"
ANY_SVM = r"h(x) = \sum_{\alpha_n > 0} \alpha_n y_n K(x_n, x) + b"
OVERFIT = 0.1  # E_out this far above the noise and twice E_in is worth a word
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
    tables = [_scores(models, pinned, on_all_columns(scene, plane, kernel_of(scene), remarks))]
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
    caption, instruction = _caption(models)
    if scene.points is None and not (instruction or models.stepping):
        instruction = "Click to add a point, drag one, or slide γ."
    return frames.editable(
        plane,
        [layers.panel("plane", plane, drawn)],
        remarks,
        tools=[*controls.point_tools(plane), *[controls.PROBE] * (not plane.many)],
        actions=[_pin(scene), *(controls.removing_clashes(scene, plane) if scene.exact else [])],
        controls=_controls(scene, models),
        more=[*_kernel(scene, plane), *[lloyd.new_start(scene, None)] * plane.many, *classes.adding(scene)],
        tables=tables,
        timeline=lloyd.timeline(scene, models.run)
        if models.run and (models.stepping or not plane.many)
        else None,
        caption=caption,
        instruction=instruction,
        formulas=[
            ("RBF network", EXACT if scene.exact else NETWORK),
            ("SVM", SVM if svms.kernel_name(scene) == "gaussian" else ANY_SVM),
        ]
        * (not plane.many),
        own=controls.own_points_and_starts(scene, plane, models.run),
    )


def _pinned(scene: Scene, remarks: Remarks) -> Models | None:
    if not scene.pin:
        return None
    own = Remarks()
    pinned = models_of(with_pair(scene.pin, all_classes=_all_classes(scene.pin)), own)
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
        *classes.choices(scene),
        controls.gamma_slider(models.plane, scene.gamma),
        controls.k_slider(scene),
        controls.switch("a center on every point", scene, "exact"),
        *controls.c_controls(scene),
    ]


def _kernel(scene: Scene, plane: Plane) -> list[Control]:
    """Without γ, which the network needs whatever the kernel."""
    offered = svms.kernel_controls(scene, plane, svms.kernel_name(scene))
    return [each for each in offered if getattr(each, "field", "") != "gamma"]


def _scores(models: Models, pinned: Models | None, all_columns: str) -> Table:
    rows = _rows(models, "RBF network", "SVM") + (
        _rows(pinned, "pinned network", "pinned SVM") if pinned else []
    )
    colors = ["network", "svm", "muted", "muted"]
    foot = f"{scores.e_out_source(models.plane)} {all_columns}".strip()
    return Table("scores", ["", *scores.HEAD, "built from"], rows, colors, foot)


def _rows(models: Models, network_name: str, svm_name: str) -> list[list[str]]:
    network, svm = models.network, models.svm
    return [
        [
            network_name,
            *scores.cells(network),
            counted(len(network.sources), "center") if network else "–",
        ],
        [svm_name, *scores.cells(svm), counted(len(svm.sources), "support vector") if svm else "–"],
    ]


def _caption(models: Models) -> Caption:
    network, svm = models.network, models.svm
    if models.run and models.stepping:
        return lloyd.explanation(models.run, models.step), ""
    if not (network and svm and trusted(svm.model)):
        return "", ""
    if isinstance(svm, Fit) and isinstance(network, Fit) and svm.all_as and svm.all_as == network.all_as:
        given, other = svm.all_as
        missed = f"so they miss {counted(svm.errors, 'point')} of class “{other}”"
        return f"Both models call every point “{given}”, {missed}.", "Raise γ, K or C."
    for name, fit in (("RBF network", network), ("SVM", svm)):
        if fit.e_out is not None and fit.e_out > 2 * fit.e_in + models.plane.noise + OVERFIT:
            errors = f"{percent(fit.e_in)} of these points but {percent(fit.e_out)} of new ones"
            return f"The {name} gets wrong {errors}: it has learnt this sample, not the pattern.", ""
    agree = float(np.mean(network.regions == svm.regions))
    origin = "The network's centers spread out" if models.run else "Every point is a center"
    share = len(svm.sources) / len(models.plane.y)
    keeps = "keeps only its hardest points" if share < 0.5 else f"needs {percent(share)} of the points"
    return f"{origin}; the SVM {keeps}. They agree on {percent(agree)} of the picture.", ""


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
