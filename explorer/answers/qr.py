"""A link as a QR code."""

from core import InputError
from explorer import views
from explorer.answers.answer_types import QrAnswer
from explorer.files.links import LEFT_OUT
from explorer.lessons.lesson import linked

MAX_QR = 2_953  # bytes: what the largest QR code holds
QUIET_ZONE = 4  # modules of white around the code, as the standard asks
TOO_LONG = (
    f"These points do not fit a QR code, which holds {MAX_QR:,} characters. "
    "Use Save and share to hand them out."
)


def code(link: str) -> QrAnswer:
    """If the link is too long, the code goes without the table that the points came from."""
    address, _, query = link.partition("?")
    if query and len(link) > MAX_QR:
        link = f"{address}?{views.link_of(linked(link), MAX_QR - len(address) - 1)[0]}"
    data = link.encode(errors="replace")
    if len(data) > MAX_QR or f"points={LEFT_OUT}" in link:
        raise InputError(TOO_LONG)
    import segno  # Slow to import in a browser, and seldom needed.

    # Trying all eight masks would hold the GIL for half a second on a long link.
    rows = list(segno.make_qr(data, error="L", mode="byte", mask=0).matrix_iter(border=QUIET_ZONE))
    path = "".join(f"M{x} {y}.5h1" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return {"link": data.decode(), "size": len(rows), "path": path}
