"""A lesson's text as one parameter of a link."""

import base64
import zlib

from core import InputError
from explorer.files.links import MAX_LINK, MAX_QUERY
from explorer.lessons.document import MAX_LENGTH

MAX_PACKED = MAX_QUERY - 100  # characters; the lesson's name and the step come before it
DAMAGED = "The lesson in this link is damaged or cut short. Ask for the link again, or for the lesson's file."


def packed(text: str) -> str:
    """Empty if it would not fit a link."""
    code = base64.urlsafe_b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode().rstrip("=")
    return code if len(code) <= MAX_PACKED else ""


def unpacked(code: str) -> str:
    if len(code) > MAX_LINK:
        raise InputError(f"This link is longer than {MAX_LINK:,} characters. Ask for the lesson's file.")
    try:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), 4 * MAX_LENGTH)
        if unpacker.eof:
            return data.decode()
    except (ValueError, zlib.error):
        pass
    raise InputError(DAMAGED)
