"""Writes the TypeScript declarations of all that crosses the wire, from Python's own types.

`python -m harness.wire_types` writes them. With `--check`, it fails if they are stale.
"""

import dataclasses
import inspect
import json
import sys
import typing
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, NotRequired, Union, get_args, get_origin

import numpy as np
from pydantic import BaseModel

from explorer import frame
from explorer.answers.answer_types import Refusal
from explorer.answers.messages import MESSAGES
from explorer.answers.settings import Settings
from explorer.lessons import document, dollars
from explorer.scene import Patch, Scene

FILE = Path(__file__).parents[1] / "explorer" / "web" / "types" / "wire.d.ts"
SCENE_FIELDS = {name: place.field for name, place in Scene.places().items()}

PRIMITIVES = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "NdArray",
    NoneType: "null",
    Any: "unknown",
}
ALIASES = {"Layer": frame.Layer, "Control": frame.Control, "Shape": frame.Shape, "Box": frame.Box}
# The declarations are global, so they must keep clear of the DOM's names, and of each other.
RENAMED = {
    frame.Text: "TextLayer",
    document.Answer: "QuizAnswer",
    document.Slide: "WrittenSlide",
    dollars.Math: "InlineFormula",
}
HEAD = """\
// Generated from Python by `make format`. Do not edit.

/** A NumPy array, row by row. */
type NdArray = (Float64Array<ArrayBuffer> | Int8Array<ArrayBuffer>) & { shape: number[] };

/** New values for some of a Scene's fields, or a pick from its table. */
type Patch = { [Name in keyof Scene | "pick"]?: unknown };
"""


class Declarations:
    """Spells Python's types in TypeScript, and collects an interface for each class that it meets."""

    def __init__(self):
        self.classes = {"Scene": Scene}
        self.interfaces = {}

    def spell(self, kind):
        if kind is Patch:  # Other mappings of names are equal to it.
            return "Patch"
        if kind == frame.SceneField:
            return "keyof Scene"
        return next((name for name, alias in ALIASES.items() if kind == alias), None) or self.expand(kind)

    def expand(self, kind):
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is None:
            return PRIMITIVES.get(kind) or self.named(kind)
        if origin is NotRequired:
            return self.spell(arguments[0])
        if origin is Annotated:
            return self.annotated(*arguments)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, arguments)))
        if origin is Callable:
            return self.spell(arguments[-1])
        if origin is np.ndarray:
            return "NdArray"
        if origin is tuple and arguments[-1] is not ...:
            return f"[{', '.join(map(self.spell, arguments))}]"
        if issubclass(origin, Mapping):
            return f"Record<{self.spell(arguments[0])}, {self.spell(arguments[1])}>"
        if issubclass(origin, Sequence):
            item = self.spell(arguments[0])
            return f"{item}[]" if item.isidentifier() else f"Array<{item}>"
        raise TypeError(f"{kind} has no TypeScript type.")

    def annotated(self, kind, model, fields=None, *_):
        """A dict that is annotated with a class is that class as JSON. Other annotations are only limits."""
        if not isinstance(model, type):
            return self.spell(kind)
        if fields:
            return f"Pick<{self.named(model)}, {' | '.join(map(json.dumps, sorted(fields)))}>"
        return "Scene" if model is Scene else f"Partial<{self.named(model)}>"

    def named(self, kind):
        if isinstance(kind, ForwardRef):
            return kind.__forward_arg__
        name = RENAMED.get(kind, kind.__name__)
        if name not in self.classes:
            self.classes[name] = kind
            self.interface(name, self.members(kind))
        if self.classes[name] is not kind:
            raise TypeError(f"Two classes are called {name}.")
        return name

    def members(self, kind):
        if issubclass(kind, BaseModel):
            return {name: self.spell(field.annotation) for name, field in kind.model_fields.items()}
        if not (dataclasses.is_dataclass(kind) or typing.is_typeddict(kind)):
            raise TypeError(f"{kind} has no TypeScript type.")
        members = {}
        for name, hint in kind.__annotations__.items():
            may_be_empty = hint == frame.SceneField and getattr(kind, name, None) == ""
            key = f"{name}?" if get_origin(hint) is NotRequired else name
            members[key] = 'keyof Scene | ""' if may_be_empty else self.spell(hint)
        return members

    def message(self, ask, function):
        members = {"ask?" if ask == "frame" else "ask": json.dumps(ask)}
        for name, parameter in inspect.signature(function).parameters.items():
            key = name if parameter.default is parameter.empty else f"{name}?"
            members[key] = self.spell(parameter.annotation)
        name = f"{ask.title()}Message"
        self.interface(name, members)
        return name

    def interface(self, name, members):
        lines = "".join(f"  {key}: {kind};\n" for key, kind in members.items())
        self.interfaces[name] = f"interface {name} {{\n{lines}}}\n"


def declarations():
    found = Declarations()
    # A Scene leaves out the fields that are at their defaults.
    found.interface(
        "Scene", {f"{name}?": found.spell(each.annotation) for name, each in SCENE_FIELDS.items()}
    )
    found.interface("Messages", {ask: found.message(ask, function) for ask, function in MESSAGES.items()})
    returns = {ask: inspect.signature(function).return_annotation for ask, function in MESSAGES.items()}
    found.interface("Answers", {ask: found.spell(kind) for ask, kind in returns.items()})
    for kind in Refusal, Settings:
        found.named(kind)
    aliases = "".join(f"type {name} = {found.expand(kind)};\n" for name, kind in ALIASES.items())
    return "\n".join([HEAD, aliases, *(text for _, text in sorted(found.interfaces.items()))])


if __name__ == "__main__":
    if "--check" not in sys.argv:
        FILE.write_text(declarations(), "utf-8")
    elif FILE.read_text("utf-8") != declarations():
        sys.exit(f"{FILE.name} is stale. Run `make format`.")
