"""A Scene as a JSON file."""

import json
from typing import Any

from core import InputError
from explorer.files.tables.limits import check_bytes
from explorer.files.tables.records import has_records
from explorer.scene import Scene, parse
from explorer.scene.flat import from_storage

# Enough to see past a byte-order mark and blank lines.
_OPENING = 200


def write_scene(scene: Scene) -> str:
    """One field a line. Defaults are written too, so that the file outlasts a change to them."""
    lines = (f'  "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in scene.flat().items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def is_scene(data: bytes, name: str) -> bool:
    """Whether a file means to be a scene rather than a table."""
    opening = data[:_OPENING].translate(None, b"\x00\xef\xbb\xbf\xfe\xff \t\r\n")
    return (name.lower().endswith(".json") or opening.startswith(b'{"')) and not has_records(data)


def read_scene(data: bytes) -> Scene:
    check_bytes(len(data))
    try:
        document = json.loads(data, object_pairs_hook=_each_once)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(
            f"This scene is not valid JSON at {place}: {error.msg.removesuffix(' at')}."
        ) from None
    except UnicodeDecodeError:
        raise InputError("This scene is not valid JSON: save it as UTF-8.") from None
    except (ValueError, RecursionError):
        raise InputError("This is not a scene: it has too long a number, or too many brackets.") from None
    if not isinstance(document, dict) or "version" not in document:
        raise InputError("This JSON is not a saved scene, which has a version. Save a table as CSV instead.")
    try:
        return parse(from_storage(document))
    except InputError as error:
        raise InputError(f"This scene cannot be opened. {error}") from None


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left to itself, the parser would keep the last of two values without a word."""
    document: dict[str, Any] = {}
    for name, value in pairs:
        if name in document:
            raise InputError(f"This scene gives {name[:40]} twice.")
        document[name] = value
    return document
