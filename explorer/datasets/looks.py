"""The shape and the colour of each class."""

import functools
import re

from explorer.frame import Shape

Look = tuple[Shape, str]  # the colour is a role of the palette

SHAPES: tuple[Shape, ...] = ("triangle", "circle", "square", "wedge", "plus", "star")
COLORS = ("minus", "plus", "class-2", "class-3", "class-4", "class-5")
UNLABELLED: Look = ("square", "muted")
THE_REST: Look = ("triangle", "muted")

# The words in a class's name that ask for each colour.
COLOR_WORDS = {
    "minus": ("orange", "amber"),
    "plus": ("blue", "navy"),
    "class-2": ("green",),
    "class-3": ("purple", "violet"),
    "class-4": ("red", "crimson", "scarlet"),
    "class-5": ("brown",),
    "yellow": ("yellow", "gold"),
    "pink": ("pink", "magenta"),
    "cyan": ("cyan", "teal", "turquoise"),
    "grey": ("grey", "gray", "silver"),
    "black": ("black",),
    "white": ("white",),
}
NEUTRALS = ("grey", "black", "white")  # for a class whose colour another has asked for too


@functools.lru_cache
def looks_of(names: tuple[str, ...], holders: tuple[str, ...] = ()) -> tuple[Look, ...]:
    """A look for each name. `holders` is a Scene's `class_looks`."""
    colors = _colors(holders_of(names, holders))
    return tuple((SHAPES[n], colors[n]) for n in _places(names, holders))


def holders_of(names: tuple[str, ...], holders: tuple[str, ...]) -> tuple[str, ...]:
    """The `class_looks` with which these classes keep their looks when others come and go."""
    by_place = dict(enumerate(holders)) | dict(zip(_places(names, holders), names, strict=True))
    return tuple(by_place.values())


def _colors(names: tuple[str, ...]) -> list[str]:
    """A name that asks for a colour gets it, and the others keep clear of it."""
    asked = [_color_named(name) for name in names]
    colors: list[str] = []
    for usual, wish in zip(COLORS, asked, strict=False):
        options = (wish, *NEUTRALS) if wish else (usual, *COLOR_WORDS)
        free = [each for each in options if each not in colors and (each == wish or each not in asked)]
        colors.append(free[0] if free else "muted")
    return colors


def _color_named(name: str) -> str | None:
    """Of "Red", "red wine" or "dark_red", but not of "Bored" or "red or blue"."""
    words = set(re.findall(r"[^\W\d_]+", name.casefold()))
    found = [color for color, synonyms in COLOR_WORDS.items() if words.intersection(synonyms)]
    return found[0] if len(found) == 1 else None


def _places(names: tuple[str, ...], holders: tuple[str, ...]) -> list[int]:
    """A class without a look takes one that was never held, or else that of a class which has gone."""
    held = {names.index(name): place for place, name in enumerate(holders) if name in names}
    places = (*range(len(holders), len(SHAPES)), *range(len(holders)))
    free = (place for place in places if place not in held.values())
    return [held[n] if n in held else next(free) for n in range(len(names))]
