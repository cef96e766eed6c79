"""The one binary message that carries a Frame to the board.

Four bytes give the length of a JSON header, and the arrays follow it, each starting on a multiple of eight.
In the header an array stands as {"$": type, "at": offset, "shape": […]}, and a grid of few colours as
{"$": "runs", "values": array, "lengths": array, "shape": […]}. Bytes go as an array of int8, and a function
as what it returns. `web/connection/wire.js` reads it, unless its header is deflated.
"""

import json
import struct
import zlib
from typing import Any

import numpy as np

from explorer.frame import Array, Field

ALIGNMENT = 8
LONGEST_RUN = 127  # an int8
DEFLATED = b"x"  # how zlib's streams begin, and no JSON does


def encode(message: object, *, deflate: bool = False) -> bytes:
    arrays = bytearray()

    def plain(value: Any) -> Any:
        if type(value) is Field:
            return {**vars(value), "values": _wash(value.values)}
        if hasattr(value, "__dataclass_fields__"):
            return vars(value)
        if isinstance(value, bytes):
            value = np.frombuffer(value, np.int8)
        if isinstance(value, np.ndarray):
            kind = "i1" if value.dtype == np.int8 else "f8"
            reference = {"$": kind, "at": len(arrays), "shape": value.shape}
            arrays.extend(value.astype("<" + kind, copy=False).tobytes())
            arrays.extend(bytes(-len(arrays) % ALIGNMENT))
            return reference
        if isinstance(value, np.generic):
            return value.item()
        return value() if callable(value) else vars(value)

    text = json.dumps(message, default=plain, separators=(",", ":"), allow_nan=False, check_circular=False)
    header = zlib.compress(text.encode(), 1) if deflate else text.encode()
    header += b" " * (-(4 + len(header)) % ALIGNMENT)
    return struct.pack("<I", len(header)) + header + arrays


def _wash(grid: Array) -> Array | dict[str, Any]:
    """In runs of one value, where that is shorter."""
    cells = grid.ravel()
    begins_run = np.ones(len(cells) + 1, bool)
    np.not_equal(cells[1:], cells[:-1], out=begins_run[1:-1])
    begins_run[::LONGEST_RUN] = True
    edges = begins_run.nonzero()[0]
    if 2 * len(edges) > len(cells):
        return _shades(grid)
    lengths = (edges[1:] - edges[:-1]).astype(np.int8)
    return {"$": "runs", "values": _shades(cells[edges[:-1]]), "lengths": lengths, "shape": grid.shape}


def _shades(values: Array) -> Array:
    """A wash needs no more than 255."""
    with np.errstate(invalid="ignore", over="ignore"):
        return (values * 127.0).clip(-127, 127).astype(np.int8)


def decode(message: bytes) -> dict[str, Any]:
    """For programs that talk to /live."""
    (length,) = struct.unpack_from("<I", message)
    header = message[4 : 4 + length]

    def revived(value: dict[str, Any]) -> Any:
        if "$" not in value:
            return value
        if value["$"] == "runs":
            return value["values"].repeat(value["lengths"]).reshape(value["shape"])
        return np.ndarray(value["shape"], "<" + value["$"], message, 4 + length + value["at"])

    return json.loads(zlib.decompress(header) if header.startswith(DEFLATED) else header, object_hook=revived)
