"""The Scene: one frozen, versioned document that holds everything a user has chosen."""

import re
from collections.abc import Mapping
from typing import Any, Literal, Self

import numpy as np
from pydantic import ValidationError, model_validator
from pydantic_core import ErrorDetails

from core import InputError
from explorer.scene.centers import CentersFields
from explorer.scene.compare import CompareFields
from explorer.scene.data import DataFields
from explorer.scene.experiments import ExperimentsFields
from explorer.scene.fields import Name
from explorer.scene.interpolation import InterpolationFields
from explorer.scene.kernels import KernelsFields
from explorer.scene.margins import MarginsFields
from explorer.scene.models import ModelFields
from explorer.scene.network import NetworkFields

VERSION = 1

ViewName = Literal["compare", "interpolation", "centers", "network", "margins", "kernels", "experiments"]
Patch = Mapping[str, Any]  # some fields of a Scene, with new values


class Scene(
    ExperimentsFields,
    KernelsFields,
    MarginsFields,
    NetworkFields,
    CentersFields,
    InterpolationFields,
    CompareFields,
    ModelFields,
    DataFields,
):
    version: Literal[1]
    view: ViewName = "compare"
    tab: Name = ""  # empty for the view's first
    pin: "Scene | None" = None  # an earlier scene, drawn as a ghost

    @model_validator(mode="after")
    def _one_pin(self) -> Self:
        if self.pin and self.pin.pin:
            raise ValueError("a pinned scene cannot hold a pin of its own")
        return self

    def edited(self, patch: Patch) -> "Scene":
        lists = {name: value.tolist() for name, value in patch.items() if isinstance(value, np.ndarray)}
        return parse({**dict(self), **patch, **lists})

    def chosen(self) -> dict[str, Any]:
        """The fields that differ from their defaults, ready for JSON."""
        return self.model_dump(mode="json", exclude_defaults=True)


class FieldError(InputError):
    """A Scene was refused because of `field`, or, where that is empty, because its parts disagree."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


def parse(document: Any) -> Scene:
    """Check a document that came from outside."""
    if not isinstance(document, dict):
        raise FieldError("A scene must be a JSON object.")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise FieldError(
            f"This scene has format version {version}, and this RBF Explorer reads up to version "
            f"{VERSION}. Upgrade it to open the scene.",
            "version",
        )
    # Written by hand, a scene's γ means the γ that its view shows first.
    if document.get("view") == "interpolation" and "gamma" in document:
        document = {"gamma_small": document["gamma"], **document}
    try:
        return Scene.model_validate(document)
    except ValidationError as error:
        raise _refusal(error) from None


def _refusal(error: ValidationError) -> FieldError:
    first = error.errors(include_url=False, include_input=False)[0]
    field = str(first["loc"][0])[:40] if first["loc"] else ""
    if first["type"] == "value_error":  # Our own checks write whole sentences.
        return FieldError(f"{in_plain_words(first)}.", field)
    if first["type"] == "missing" and len(first["loc"]) > 1:
        return FieldError(f"{field} has an entry that is too short.", field)
    return FieldError(f"{field} {in_plain_words(first)}.", field)


def in_plain_words(fault: ErrorDetails) -> str:
    """What pydantic found wrong with a field, in words that can follow its name."""
    limits = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            return str(limits["error"])
        case "missing":
            return "is missing"
        case "extra_forbidden":
            return "is not a setting of a scene"
        case "too_long":
            return f"can hold at most {limits['max_length']:,} entries"
        case "too_short" | "string_too_short":
            return "is empty"
        case "tuple_type":
            return "must be a list"
        case "greater_than_equal":
            return f"must be at least {limits['ge']:g}"
        case "less_than_equal":
            return f"must be at most {limits['le']:g}"
    return re.sub(r"^(Input|String) should", "must", fault["msg"]).partition(", unable")[0]


DEFAULT = Scene(version=1)


def _defaults(names: str) -> dict[str, Any]:
    return {name: getattr(DEFAULT, name) for name in names.split()}


# What belongs to one sample, and goes when another is drawn.
NEW_SAMPLE = _defaults(
    "points labels test_points test_labels window moments starts starts_by_hand centers line_ends step"
)
# What belongs to one data set.
NEW_DATA = NEW_SAMPLE | _defaults("data noise source axes classes standardise probe pin")
