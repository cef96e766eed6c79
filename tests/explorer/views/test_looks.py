"""A class has one shape and one colour, on every tab and whatever the other classes do."""

import colorsys
from urllib.parse import parse_qsl

import pytest

from explorer import views
from explorer.files.links import from_link, to_link
from explorer.files.picking import picked
from explorer.frame.palette import COLORS
from explorer.scene import DEFAULT

IRISES = DEFAULT.edited({"data": "irises"})
TABS = [(view, name) for view, tabs in views.VIEWS.items() for name, tab in tabs.items() if tab.example]


def looks(scene):
    return {tool.label: tool.mark for tool in views.frame(scene).tools if tool.action == "add"}


def toggled(scene, name):
    return scene.edited(picked(scene, {"toggle": name}))


def test_a_class_keeps_its_look_when_another_is_toggled_and_in_a_link():
    before = looks(IRISES)
    two = toggled(IRISES, "setosa")
    assert looks(two) == {name: before[name] for name in ("versicolor", "virginica")}
    assert looks(from_link(dict(parse_qsl(to_link(two)[0])), "compare")[0]) == looks(two)
    assert looks(two.edited(picked(two, {"components": True}))) == looks(two)
    one = toggled(two, "versicolor")
    assert looks(one)["virginica"] == before["virginica"]
    assert looks(one)["the rest"] not in before.values()
    assert looks(toggled(toggled(one, "versicolor"), "setosa")) == before


def test_adding_a_class_leaves_the_names_and_looks_of_the_others():
    add = next(each for each in views.frame(DEFAULT).more if each.name == "add_class")
    assert looks(DEFAULT.edited(add.patch)) == looks(DEFAULT) | {"+2": ("square", "class-2")}


@pytest.mark.parametrize(("view", "tab"), [each for each in TABS if each[0] != "experiments"])
def test_classes_that_hold_other_looks_are_nowhere_orange_or_blue(view, tab):
    named = {"classes": ["c", "d"], "class_looks": ["a", "b", "c", "d"], "probe": [[0.1, 0.2]], "N": 20}
    frame = views.frame(DEFAULT.edited({"view": view, "tab": tab, "data": "moons", **named}))
    layers = [layer for panel in frame.panels for layer in panel.layers]
    used = {color for layer in layers for color in getattr(layer, "colors", None) or [layer.color]}
    assert not used & {"minus", "plus"}
    assert "'minus'" not in str(frame.chart)
    assert all(each.colors == ("class-2", "class-3") for each in layers if each.name == "regions")


HUES = {"red": 0, "orange": 35, "yellow": 55, "green": 150, "blue": 205, "purple": 260, "pink": 330}


def hue_of(role, theme):
    """The nearest of the named hues, or None for a grey."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*bytes.fromhex(COLORS[theme][role][1:]))
    nearest = min(HUES, key=lambda name: abs((360 * hue - HUES[name] + 180) % 360 - 180))
    return nearest if saturation > 0.3 else None


@pytest.mark.parametrize("theme", COLORS)
@pytest.mark.parametrize(
    ("names", "hues"),
    [
        (["Blue", "Red"], ["blue", "red"]),
        (["Red", "Blue"], ["red", "blue"]),
        (["red wine", "white wine"], ["red", None]),
        (["apple", "ORANGE"], ["blue", "orange"]),
        (["Blue", "Light blue"], ["blue", None]),
        (["Bored", "Greenland"], ["orange", "blue"]),
        (["pink", "yellow", "team_purple", "Green"], ["pink", "yellow", "purple", "green"]),
    ],
)
def test_a_class_named_after_a_colour_has_it_and_no_other_class_does(names, hues, theme):
    drawn = looks(DEFAULT.edited({"data": "wave", "classes": names}))
    assert [hue_of(drawn[name][1], theme) for name in names] == hues


def test_the_thumbnail_of_the_users_points_has_their_looks():
    scene = DEFAULT.edited({"points": [[0, 0], [1, 1]], "labels": [-1, 1], "classes": ["Red", "Green"]})
    choice = views.frame(scene).data[0]
    minus, plus = (choice.looks[n] for n in choice.thumbnails[choice.selected].points[:, 2])
    assert {"Red": minus, "Green": plus} == looks(scene)


@pytest.mark.parametrize(("view", "tab"), TABS)
def test_held_out_rows_are_drawn_and_named_without_their_classes(view, tab):
    scene = DEFAULT.edited({"view": view, "tab": tab, "data": "iris", "runs": 5})
    for panel in views.frame(scene, draft=True).panels:
        if panel.whole and any(layer.name == "points" for layer in panel.layers):
            (held,) = (layer for layer in panel.layers if layer.name == "test-points")
            assert (len(held.xy), held.legend, held.colors, held.style) == (50, "held out", ("muted",), None)
            assert held.opacity > 0
