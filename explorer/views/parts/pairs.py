"""The menus that choose two of many classes, or all of them."""

from collections.abc import Sequence
from dataclasses import replace

from core.classes import Scheme, problems
from explorer.datasets.class_names import REST, Pair, name_of, names_of
from explorer.frame import Choice, Control, Frame
from explorer.scene import Scene
from explorer.scene.fields import CLASS_CODES
from explorer.views.parts import controls

SCHEMES = {"one-vs-rest": "One against the rest", "one-vs-one": "One against one"}


def pairs_of(names: Sequence[str], *schemes: Scheme) -> list[Pair]:
    found = (each for scheme in schemes for each in problems(len(names), scheme))
    return [(REST if minus is None else CLASS_CODES[minus], CLASS_CODES[plus]) for minus, plus in found]


def title(names: tuple[str, ...], pair: Pair) -> str:
    return f"{name_of(names, pair[1])} against {name_of(names, pair[0])}"


def menu(scene: Scene, pairs: Sequence[Pair]) -> Choice:
    """The Scene's own pair is always among them."""
    chosen = scene.data.class_pair or pairs[0]
    pairs = list(dict.fromkeys([*pairs, chosen]))
    options = [(title(names_of(scene), pair), {"class_pair": pair}) for pair in pairs]
    return Choice("Classes", options, pairs.index(chosen), "class_pair", look="menu")


def choices(scene: Scene) -> list[Control]:
    """All the classes or one of the SVM's two-class problems, and the scheme that sets those."""
    names = names_of(scene)
    if len(names) == 2:
        return []
    one = menu(scene, pairs_of(names, scene.models.scheme))
    options = [(title, {**patch, "show_pair": True}) for title, patch in one.options]
    options.insert(0, (f"All {len(names)} classes", {"show_pair": False}))
    problem = replace(one, label="Show", options=options, selected=0)
    if scene.data.class_pair:
        return [replace(problem, selected=one.selected + 1)]
    return [problem, replace(controls.choice("SVM", scene, "scheme", SCHEMES), look="menu")]


def with_menu(drawn: Frame, scene: Scene) -> Frame:
    """Unless the tab shows all the classes, or has a menu of its own."""
    if not scene.data.class_pair or any(each.name == "class_pair" for each in drawn.controls):
        return drawn
    choice = menu(scene, pairs_of(names_of(scene), "one-vs-one", "one-vs-rest"))
    return replace(drawn, controls=[choice, *drawn.controls])
