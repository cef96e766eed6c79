"""What has not changed need not travel again. `web/connection/unchanged.js` is the other side.

A message gives each long field of its Scene a version, and leaves it out if the last Scene had that version.
A draft's message lists the digests of the parts of a Frame that the board holds, and gets only the others.
"""

import hashlib
from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from explorer.board.wire import encode
from explorer.frame import Frame
from explorer.scene import FieldError, Scene


class Unchanged(BaseModel):
    versions: dict[str, str] = {}  # by flat name
    holds: frozenset[str] | None = None


def long_fields(scene: Scene, versions: dict[str, str]) -> dict[str, Any]:
    """What to keep of this Scene for the next."""
    return {name: (versions[name], scene[name]) for name in versions.keys() & Scene.places().keys()}


def completed(document: dict[str, Any], versions: dict[str, str], kept: dict[str, Any]) -> dict[str, Any]:
    """With the fields that were left out. A refusal, as after a restart, has the board send them again."""
    found = {}
    for name in versions.keys() - document.keys():
        version, found[name] = kept.get(name, (None, None))
        if version != versions[name]:
            raise FieldError("A field that the scene leaves out is not known here.", "versions")
    return document | found


def in_parts(frame: Frame, holds: Collection[str]) -> dict[str, Any]:
    """Each layer, and each field of some size, stands as {"part": digest}. `parts` has those not held."""
    parts = {}

    def named(value: object) -> object:
        if not value or isinstance(value, str | bool):
            return value
        encoded = encode(value)
        if (digest := hashlib.blake2b(encoded, digest_size=8).hexdigest()) not in holds:
            parts[digest] = encoded
        return {"part": digest}

    outline = {name: named(value) for name, value in vars(frame).items() if name != "panels"}
    panels = [vars(panel) | {"layers": list(map(named, panel.layers))} for panel in frame.panels]
    return {"frame": outline | {"panels": panels}, "parts": parts}
