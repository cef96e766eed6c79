"""Handing a scene to the room: the address to share, and /qr, which turns a link into a QR code."""

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse

from core import InputError
from explorer.board import qr


def classroom_host() -> str:
    """This server's address on the local network, or nothing if it serves none."""
    host = st.get_option("browser.serverAddress")
    return "" if host == "localhost" else host


async def qr_code(request: Request) -> JSONResponse:
    link = b""
    async for chunk in request.stream():
        link += chunk
        if len(link) > qr.MAX_QR:
            break
    try:
        return JSONResponse(await run_in_threadpool(qr.code, link))
    except InputError as error:
        return JSONResponse({"error": str(error)})
