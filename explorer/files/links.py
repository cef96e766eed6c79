"""A Scene as a query string: settings in readable parameters, and all else packed into `z`."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any
from urllib.parse import urlencode

from core import InputError
from explorer.files.tables.grid import quoted
from explorer.scene import DEFAULT, FieldError, Scene, parse
from explorer.scene.flat import from_storage

MAX_LINK = 8_000  # characters; servers and mail programs cut longer ones
MAX_QUERY = MAX_LINK - 200  # leaves room for the server's address
MAX_UNPACKED = 2_000_000  # bytes; more than the largest scene

LEFT_OUT = "omitted"  # the value of `points` or `table` in a link that had no room for them
MAX_PROBLEMS = 3  # named in one notice

# Meant for the page or for Streamlit, or added by the site or the mail that a link passed through.
_NOT_SETTINGS = re.compile(r"z|digest|work|lesson|controls|present|embed(_options)?|(utm|mc)?_.*|.*clid")


def to_link(scene: Scene, room: int = MAX_QUERY) -> tuple[str, bool]:
    """The query string, and whether it holds the whole picture. The path carries the view.

    The user's table goes along only while its rows are on the board, and if there is room. Of what has no
    room, the link has a digest, by which the browser that made the link finds it again.
    """
    chosen = scene.shortest()
    del chosen["version"]  # A link without one has version 1.
    chosen.pop("view", None)
    of_table = ["table", "table_choice", *(() if scene.data.name == "irises" else ("columns",))]
    table = {name: chosen.pop(name) for name in of_table if name in chosen}
    bulk = {name: value for name, value in chosen.items() if isinstance(value, list | dict)}
    readable = {name: _written(name, value) for name, value in chosen.items() if name not in bulk}
    if "columns" not in table:
        table = {}

    def query(packed: dict[str, Any], **others: str) -> str:
        return urlencode(readable | others | ({"z": _packed(packed)} if packed else {}))

    if len(table.get("table", "")) < room and len(whole := query(bulk | table)) <= room:
        return whole, True
    if table and len(points := query(bulk, table=LEFT_OUT, digest=_digest(table))) <= room:
        return points, True
    return query({}, data="blank", points=LEFT_OUT, digest=_digest(bulk | table)), False


def from_link(
    parameters: Mapping[str, str],
    view: str,
    *,
    base: Scene = DEFAULT,
    name_unknown: bool = True,
    room: int = MAX_LINK,
) -> tuple[Scene, str]:
    """All of a link that can be read, and one line on what could not, unknown parameters included."""
    document = base.shortest()
    problems = []
    if "z" in parameters:
        try:
            document |= _unpacked(parameters["z"], room)
        except InputError as error:
            problems.append(str(error))
    document |= {name: _read(name, text) for name, text in parameters.items() if Scene.reads(name)}
    if document.get("table") == LEFT_OUT:
        del document["table"]
    if document.get("points") == LEFT_OUT:
        del document["points"]
        problems.append("Its points were too many for a link: ask for the scene as a file.")

    while True:
        try:
            scene = parse(from_storage({**document, "view": view}))
            break
        except FieldError as error:
            problems.append(str(error))
            if error.field == "version" or error.field not in document:
                scene = DEFAULT.edited({"view": view})
                break
            del document[error.field]
    if name_unknown:
        others = [name for name in parameters if not Scene.reads(name)]
        problems += [_unknown(name) for name in others if not _NOT_SETTINGS.fullmatch(name)]
    if len(problems) > MAX_PROBLEMS:
        problems[MAX_PROBLEMS:] = ["There are more faults."]
    notice = " ".join(problems)
    return scene, notice and f"Part of this link could not be used. {notice}"


def _unknown(name: str) -> str:
    fields = {field.lower(): field for field in Scene.places()}
    alike = get_close_matches(name[:40].lower(), fields, 1, cutoff=0.8)
    return f"There is no setting {quoted(name)}" + (f": write {quoted(fields[alike[0]])}." if alike else ".")


def _written(name: str, value: Any) -> str:
    if name == "C" and value is None:
        return "inf"
    return value if isinstance(value, str) else json.dumps(value).removesuffix(".0")


def _read(name: str, text: str) -> Any:
    if name == "C" and text.lower() in {"inf", "∞", "infinity", "hard", "null"}:
        return None
    if name == "version" and text.isdecimal():
        return int(text[:9])
    return text.lower() if name == "data" else text


def _digest(document: dict[str, Any]) -> str:
    """Not the table's own digest, for which a server would hand out the table."""
    return hashlib.blake2b(json.dumps(document, sort_keys=True).encode(), digest_size=6).hexdigest()


def _packed(document: dict[str, Any]) -> str:
    deflated = zlib.compress(json.dumps(document, separators=(",", ":")).encode())
    return base64.urlsafe_b64encode(deflated).decode().rstrip("=")


def _unpacked(text: str, room: int) -> dict[str, Any]:
    if len(text) > room:
        raise InputError(f"It is longer than {room:,} characters.")
    try:
        unpacker = zlib.decompressobj()
        document = json.loads(unpacker.decompress(base64.urlsafe_b64decode(text + "=="), MAX_UNPACKED))
        if unpacker.eof and isinstance(document, dict):
            return document
    except (ValueError, zlib.error, RecursionError):
        pass
    raise InputError("Its points are damaged or cut short.")
