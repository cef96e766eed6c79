"""The flat names that a Scene's fields have in links, files, lessons, patches and the browser.

Old spellings are known here and nowhere else.
"""

import contextlib
import functools
import math
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import numpy as np
from pydantic import ValidationError
from pydantic.fields import FieldInfo

from explorer.scene.fields import MAX_NAME, Fields
from explorer.scene.lists import read_list
from explorer.scene.refusals import FieldError, refusal

VERSION = 1
_NUMPY = np.ndarray, np.generic

Patch = Mapping[str, Any]  # some flat names, with new values

# A field's flat name is its own, except for these.
FLAT_NAMES = {
    "data": {"name": "data"},
    "curve": {
        "points": "curve",
        "columns": "curve_columns",
        "axes": "curve_axes",
        "window": "curve_window",
        "held": "curve_held",
        "centers": "curve_centers",
        "C": "C_curve",
    },
}
PREFIXED = ("a", "b")  # parts of one kind, told apart as in `a_gamma`

RENAMED = {"margin_kernel": "svm_kernel"}
DROPPED = ("cell_limit", "run_limit", "limit_of")  # how far slow work might go


def migrated(patch: Patch, view: object, tab: object) -> dict[str, Any]:
    """With today's names for old ones. `view` and `tab` are those of the Scene that it is for."""
    fields = {name: value for name, value in patch.items() if name not in DROPPED}
    # Only these two tabs drew `margin_kernel`. Linear is their usual kernel, and `svm_kernel` came before it.
    kernel = fields.pop("margin_kernel", None)
    if kernel and view == "margins" and tab in ("soft", "support") and not fields.get("svm_kernel"):
        fields["svm_kernel"] = None if kernel == "linear" else kernel
    # Many runs' boundaries were a tab of their own.
    if view == "experiments" and fields.get("tab") == "spread":
        fields |= {"tab": "runs", "runs_as": "boundaries"}
    elif view == "experiments" and fields.get("tab") == "runs":
        fields.setdefault("runs_as", "errors")
    return fields


def from_storage(document: Patch) -> dict[str, Any]:
    """A link or a file may hold a list that is ambiguous when typed. It keeps the values that it had."""
    fields = dict(document)
    for name in fields.keys() & {"grid_widths", "grid_C", "grid_K", "grid_degree"}:
        read = functools.partial(
            read_list, str(fields[name])[:MAX_NAME], whole=name in ("grid_K", "grid_degree")
        )
        try:
            read()
        except ValueError:
            with contextlib.suppress(ValueError):
                fields[name] = " ".join(f"{value:.12g}" for value in read(strict=False))
    return fields


def spelled_out(settings: Patch, view: object) -> Patch:
    """Written by hand, `gamma` also means the γ that its view shows first."""
    if view == "interpolation" and "gamma" in settings:
        return {"gamma_small": settings["gamma"], **settings}
    return settings


class Place(NamedTuple):
    part: str  # empty for a field of the Scene itself
    name: str
    field: FieldInfo
    title: str


class Flat(Fields):
    """A model made of parts, whose fields can also be reached by their flat names."""

    @classmethod
    @functools.cache
    def places(cls) -> dict[str, Place]:
        places = {}
        for part, outer in cls.model_fields.items():
            if not isinstance(outer.default, Fields):
                places[part] = Place("", part, outer, str(outer.title))
                continue
            for name, field in type(outer.default).model_fields.items():
                if part in PREFIXED:
                    places[f"{part}_{name}"] = Place(part, name, field, str(field.title).format(outer.title))
                else:
                    flat_name = FLAT_NAMES.get(part, {}).get(name, name)
                    places[flat_name] = Place(part, name, field, str(field.title))
        return places

    @classmethod
    def parse(cls, document: Any) -> Self:
        """Check a flat document that came from outside."""
        if not isinstance(document, dict):
            raise FieldError("A scene must be a JSON object.")
        if "version" not in document:
            raise FieldError("The version is missing.", "version")
        version = document["version"]
        if isinstance(version, int) and version > VERSION:
            raise FieldError(
                f"This scene has format version {version}, and this RBF Explorer reads up to version "
                f"{VERSION}. Upgrade it to open the scene.",
                "version",
            )
        return _default(cls).edited(spelled_out(document, document.get("view")))

    @classmethod
    def reads(cls, name: str) -> bool:
        return name in cls.places() or name in RENAMED or name in DROPPED

    def __getitem__(self, flat_name: str) -> Any:
        part, name, *_ = self.places()[flat_name]
        return getattr(getattr(self, part) if part else self, name)

    def edited(self, patch: Patch) -> Self:
        """Raises FieldError. Only the parts that the patch touches are checked again.

        It may hold NumPy's arrays and numbers, and C = ∞ for the hard margin, as TOML has no null.
        """
        patch = {
            name: value.tolist() if isinstance(value, _NUMPY) else value for name, value in patch.items()
        }
        patch = migrated(patch, patch.get("view", self["view"]), patch.get("tab", self["tab"]))
        if isinstance(pin := patch.get("pin"), dict):
            patch["pin"] = self._pinned(pin)
        if patch.get("C") == math.inf:
            patch["C"] = None
        changes = self._by_part(patch)
        document = vars(self) | changes.pop("", {})
        document |= {part: vars(getattr(self, part)) | values for part, values in changes.items()}
        try:
            return self.model_validate(document)
        except ValidationError as error:
            raise self._refusal(error) from None

    def replaced(self, **patch: Any) -> Self:
        """As `edited`, for values that need no check."""
        changes = self._by_part(patch)
        update = changes.pop("", {})
        update |= {part: getattr(self, part).model_copy(update=values) for part, values in changes.items()}
        return self.model_copy(update=update)

    def flat(self, *parts: str) -> dict[str, Any]:
        """Every field, or those of some parts, ready for JSON."""
        fields = self._flattened(self.model_dump(mode="json", include=set(parts) or None))
        return fields | {"pin": self["pin"].flat()} if fields.get("pin") else fields

    def select(self, *flat_names: str) -> dict[str, Any]:
        """A patch that keeps these fields as they are."""
        return {name: self[name] for name in flat_names}

    def shortest(self) -> dict[str, Any]:
        """Only the fields that `parse` needs to give this back."""
        default = _default(type(self))
        fields = self._flattened(self.model_dump(mode="json", exclude_defaults=True))
        fields = {name: value for name, value in fields.items() if self[name] != default[name]}
        fields |= {name: self[name] for name in spelled_out(fields, self["view"]) if name not in fields}
        if self["pin"]:
            fields["pin"] = self["pin"].shortest()
        return {"version": VERSION, **fields}

    def patchable(self) -> dict[str, Any]:
        """As `shortest`, for the board: whatever it changes, one γ does not follow the other."""
        return self.shortest() | {"gamma_small": self["gamma_small"]}

    def _flattened(self, nested: dict[str, Any]) -> dict[str, Any]:
        parts = nested | {"": nested}
        places = self.places().items()
        return {
            flat_name: parts[part][name]
            for flat_name, (part, name, *_) in places
            if name in parts.get(part, ())
        }

    def _by_part(self, patch: Patch) -> dict[str, dict[str, Any]]:
        places = self.places()
        changes: dict[str, dict[str, Any]] = defaultdict(dict)
        for flat_name, value in patch.items():
            if flat_name not in places:
                raise FieldError(f"{flat_name[:40]} is not a setting of a scene.", flat_name)
            changes[places[flat_name].part][places[flat_name].name] = value
        return changes

    def _pinned(self, document: Patch) -> Self:
        try:
            if document.get("pin"):
                raise FieldError("A pinned scene cannot hold a pin of its own.")
            return self.parse(document)
        except FieldError as error:
            raise FieldError(f"The pinned picture: {error}", "pin") from None

    def _refusal(self, error: ValidationError) -> FieldError:
        fault = error.errors(include_url=False)[0]
        for flat_name, (part, name, _, title) in self.places().items():
            path = (part, name) if part else (name,)
            if fault["loc"][: len(path)] == path:
                return refusal(fault, flat_name, title, fault["loc"][len(path) :])
        return refusal(fault)  # Fields of one part disagree.


@functools.cache
def _default(model: type[Any]) -> Any:
    return model()
