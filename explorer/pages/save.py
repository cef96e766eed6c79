"""The dialog that hands out the scene, its picture and its results."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from explorer.board.saving import Offer, results_offer, scene_offer
from explorer.pages import component, dialogs
from explorer.pages.session import Session

TITLE = "Save and share"
TITLE_WIDTH, BUTTON_WIDTH = 72, 136  # pixels; the board's rows line up with the page's


@st.dialog(TITLE, width="medium", on_dismiss=dialogs.close)
def dialog(session: Session) -> None:
    # The board draws the first rows. This dialog would stand in the way of its QR code.
    if component.mount("save", "export", {"widths": [TITLE_WIDTH, BUTTON_WIDTH]}, "qr").get("qr"):
        dialogs.close()
        st.rerun()
    scene = scene_offer(session.scene)
    _downloads(scene).caption(scene.text)
    results = results_offer(session.scene)
    if results.files:
        _downloads(results)
        _row("").text(results.text)
    else:
        st.caption(results.text)
    if results.remarks:
        dialogs.warn("\n".join(results.remarks))


def _row(title: str) -> DeltaGenerator:
    row = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    row.container(width=TITLE_WIDTH).text(title)
    return row


def _downloads(offer: Offer) -> DeltaGenerator:
    """A file is written only when it is asked for."""
    row = _row(offer.title)
    for file in offer.files:
        row.download_button(
            file.label,
            file.write,
            file.name,
            on_click="ignore",
            disabled=not file.offered,
            width=BUTTON_WIDTH,
        )
    return row
