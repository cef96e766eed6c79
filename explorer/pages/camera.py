"""Streamlit builds a chart afresh whenever its figure changes, which would undo the user's turning."""

from pathlib import Path

import streamlit as st

SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")
# The script takes no room, and so no gap either.
HIDDEN = ".st-key-camera { display: none; }"


def keep(key: str) -> None:
    """The 3-D chart with this key, beside the board, stays as the user has turned it."""
    component = st.components.v2.component("rbf_camera", js=SCRIPT, css=HIDDEN, isolate_styles=False)
    component(key="camera", data=key)
