"""The board's buttons for its link, its picture and its animation, as a Streamlit component."""

import base64
from typing import Any

import streamlit as st

from core import InputError
from explorer.pages import component
from explorer.pages.export_gif import MAX_FRAMES, animation

KEY = "export"
TITLE_WIDTH, BUTTON_WIDTH = 72, 136  # pixels; the page's own rows line up with these


def show() -> bool:
    """True when the board has opened its QR code, which a dialog of the page would stand in the way of."""
    data = {
        "widths": [TITLE_WIDTH, BUTTON_WIDTH],
        "maxFrames": MAX_FRAMES,
        "answer": _answer(st.session_state.get(KEY, {}).get("film")),
    }
    return bool(component.mount("save", KEY, data, "film", "qr").get("qr"))


def _answer(request: Any) -> dict[str, Any] | None:
    if not isinstance(request, dict):
        return None
    try:
        return {"id": request.get("id"), "gif": base64.b64encode(animation(request.get("frames"))).decode()}
    except InputError as error:
        return {"id": request.get("id"), "error": str(error)}
