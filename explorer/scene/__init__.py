"""The Scene: one frozen, versioned document that holds everything a user has chosen."""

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
from explorer.scene.fields import Name, limit_text, titled
from explorer.scene.interpolation import InterpolationFields
from explorer.scene.kernels import KernelsFields
from explorer.scene.margins import MarginsFields
from explorer.scene.models import ModelFields
from explorer.scene.network import NetworkFields
from explorer.scene.table import TableFields

VERSION = 1

ViewName = Literal["compare", "interpolation", "centers", "network", "margins", "kernels", "experiments"]
Patch = Mapping[str, Any]  # some fields of a Scene, with new values

# By the first word of pydantic's name for a fault, such as "int_parsing".
_KINDS = {
    "int": "a whole number", "float": "a number", "finite": "a finite number", "bool": "true or false",
    "string": "text", "tuple": "a list",
}  # fmt: skip


class Scene(
    ExperimentsFields,
    KernelsFields,
    MarginsFields,
    NetworkFields,
    CentersFields,
    InterpolationFields,
    CompareFields,
    ModelFields,
    TableFields,
    DataFields,
):
    version: Literal[1] = titled("The version", ...)
    view: ViewName = titled("View", "compare")
    tab: Name = titled("Tab", "")  # empty for the view's first
    pin: "Scene | None" = titled("The pinned picture", None)  # an earlier scene, drawn as a ghost

    @model_validator(mode="after")
    def _one_pin(self) -> Self:
        if self.pin and self.pin.pin:
            raise ValueError("A pinned scene cannot hold a pin of its own")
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
    """Such as "B's K must be at least 1." or "Points: entry 3, value 2 must be a number."."""
    first = error.errors(include_url=False)[0]
    names = [part for part in first["loc"] if isinstance(part, str)]
    places = [part + 1 for part in first["loc"] if isinstance(part, int)]
    titles = [getattr(Scene.model_fields.get(name), "title", None) or name[:40] for name in names]
    entry = ", ".join(f"{word} {place}" for word, place in zip(("entry", "value"), places, strict=False))
    subject = ": ".join(filter(None, [*titles, entry]))
    return FieldError(f"{subject} {in_plain_words(first)}.".lstrip(), names[0] if names else "")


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
        case "string_too_long":
            return f"can hold at most {limits['max_length']:,} characters"
        case "too_short" if limits["actual_length"]:
            return f"must hold at least {limits['min_length']} entries"
        case "too_short" | "string_too_short":
            return "is empty"
        case "literal_error":
            return f"must be {limits['expected']}".replace("'", "")
        case "greater_than_equal" if 0 < limits["ge"] < 1 and float(fault["input"]) <= 0:
            return "must be above 0"
        case "greater_than_equal":
            return f"must be at least {limit_text(limits['ge'])}"
        case "less_than_equal":
            return f"must be at most {limit_text(limits['le'])}"
    return f"must be {_KINDS.get(fault['type'].partition('_')[0], 'a table of settings')}"


DEFAULT = Scene(version=1)


def _defaults(names: str) -> dict[str, Any]:
    return {name: getattr(DEFAULT, name) for name in names.split()}


# What belongs to one sample, and goes when another is drawn.
NEW_SAMPLE = _defaults(
    "sample_seed points labels test_points test_labels window moments "
    "starts starts_by_hand centers line_ends step"
)
# What belongs to one data set.
NEW_DATA = NEW_SAMPLE | _defaults(
    "data noise source columns axes classes class_looks class_pair show_pair standardise zoom probe pin"
)
# What belongs to one curve's points and units, and goes when they do.
NEW_CURVE = _defaults("curve_axes curve_window curve_held curve_centers C_curve epsilon")
