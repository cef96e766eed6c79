"""The shape and the colour of each class."""

from explorer.frame import Shape

Look = tuple[Shape, str]  # the colour is a role of the palette

SHAPES: tuple[Shape, ...] = ("triangle", "circle", "square", "wedge", "plus", "star")
COLORS = ("minus", "plus", "class-2", "class-3", "class-4", "class-5")
UNLABELLED: Look = ("square", "muted")
THE_REST: Look = ("triangle", "muted")


def looks_of(names: tuple[str, ...], holders: tuple[str, ...] = ()) -> tuple[Look, ...]:
    """A look for each name. `holders` is a Scene's `class_looks`."""
    return tuple((SHAPES[n], COLORS[n]) for n in _places(names, holders))


def holders_of(names: tuple[str, ...], holders: tuple[str, ...]) -> tuple[str, ...]:
    """The `class_looks` with which these classes keep their looks when others come and go."""
    by_place = dict(enumerate(holders)) | dict(zip(_places(names, holders), names, strict=True))
    return tuple(by_place.values())


def _places(names: tuple[str, ...], holders: tuple[str, ...]) -> list[int]:
    """A class without a look takes one that was never held, or else that of a class which has gone."""
    held = {names.index(name): place for place, name in enumerate(holders) if name in names}
    places = (*range(len(holders), len(SHAPES)), *range(len(holders)))
    free = (place for place in places if place not in held.values())
    return [held[n] if n in held else next(free) for n in range(len(names))]
