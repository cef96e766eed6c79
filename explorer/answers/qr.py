"""A link as a QR code."""

from core import InputError
from explorer.answers.answer_types import QrAnswer
from explorer.files.links import LEFT_OUT

MAX_QR = 2_953  # bytes: what the largest QR code holds
QUIET_ZONE = 4  # modules of white around the code, as the standard asks
TOO_LONG = (
    f"These points do not fit a QR code, which holds {MAX_QR:,} characters. "
    "Use Save and share to hand them out."
)


def code(link: str) -> QrAnswer:
    data = link.encode(errors="replace")
    if len(data) > MAX_QR or f"points={LEFT_OUT}" in link:
        raise InputError(TOO_LONG)
    import segno  # Slow to import in a browser, and seldom needed.

    # Trying all eight masks would hold the GIL for half a second on a long link.
    rows = list(segno.make_qr(data, error="L", mode="byte", mask=0).matrix_iter(border=QUIET_ZONE))
    path = "".join(f"M{x} {y}.5h1" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return {"size": len(rows), "path": path}
