"""The one binary message that carries a Frame to the board.

Four bytes give the length of a JSON header, and the arrays follow it, each starting on a multiple of eight.
In the header an array stands as {"$": type, "at": offset, "shape": […]}. Bytes go as an array of
int8, and a function as what it returns.
`web/connection/wire.js` reads it.
"""

import json
import struct
from collections.abc import Mapping
from typing import Any

import numpy as np

from explorer.frame import Field

ALIGNMENT = 8


def encode(message: Mapping[str, Any]) -> bytes:
    arrays = bytearray()

    def plain(value: Any) -> Any:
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
        if isinstance(value, Field):  # A wash needs no more than 255 shades.
            return {**vars(value), "values": (value.values * 127.0).clip(-127, 127).astype(np.int8)}
        return value() if callable(value) else vars(value)

    with np.errstate(invalid="ignore", over="ignore"):
        header = json.dumps(message, default=plain, separators=(",", ":"), allow_nan=False).encode()
    header += b" " * (-(4 + len(header)) % ALIGNMENT)
    return struct.pack("<I", len(header)) + header + arrays


def decode(message: bytes) -> dict[str, Any]:
    """For programs that talk to /live."""
    (length,) = struct.unpack_from("<I", message)

    def revived(value: dict[str, Any]) -> Any:
        if "$" not in value:
            return value
        return np.ndarray(value["shape"], "<" + value["$"], message, 4 + length + value["at"])

    return json.loads(message[4 : 4 + length], object_hook=revived)
