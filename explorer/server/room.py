"""Handing a scene to the room: the address to share, and /qr, which turns a link into a QR code."""

import segno
import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse

from explorer.files.links import LEFT_OUT

MAX_QR = 2_953  # bytes: what the largest QR code holds
QUIET_ZONE = 4  # modules of white around the code, as the standard asks
TOO_LONG = (
    f"These points do not fit a QR code, which holds {MAX_QR:,} characters. "
    "Use Save and share in the sidebar to hand them out."
)


def classroom_host() -> str:
    """This server's address on the local network, or nothing if it serves none."""
    host = st.get_option("browser.serverAddress")
    return "" if host == "localhost" else host


async def qr_code(request: Request) -> JSONResponse:
    link = b""
    async for chunk in request.stream():
        link += chunk
        if len(link) > MAX_QR or f"points={LEFT_OUT}".encode() in link:
            return JSONResponse({"error": TOO_LONG})
    return JSONResponse(await run_in_threadpool(_drawn, link))


def _drawn(link: bytes) -> dict[str, object]:
    # Trying all eight masks would hold the GIL for half a second on a long link.
    code = segno.make_qr(link, error="L", mode="byte", mask=0)
    rows = list(code.matrix_iter(border=QUIET_ZONE))
    path = "".join(f"M{x} {y}.5h1" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return {"size": len(rows), "path": path}
