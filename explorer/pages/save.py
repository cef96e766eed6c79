"""The dialog that hands out the scene, its picture and its results."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from explorer.answers.saving import offers
from explorer.pages import component, dialogs
from explorer.pages.session import Session

TITLE_WIDTH, BUTTON_WIDTH = 72, 136  # pixels; the board's rows line up with the page's


def show(session: Session) -> None:
    component.mount("save", "export", {"widths": [TITLE_WIDTH, BUTTON_WIDTH]})  # the link and the picture
    for offer in offers(session.scene)["offers"]:
        row = _row(offer["title"])
        for file in offer["files"]:
            row.download_button(
                file["label"],
                file["data"],
                file["name"],
                on_click="ignore",
                disabled=not file["offered"],
                width=BUTTON_WIDTH,
            )
        if len(offer["files"]) > 1:
            _row("").text(offer["text"])
        else:
            row.caption(offer["text"])
        if offer["remarks"]:
            dialogs.warn("\n".join(offer["remarks"]))


def _row(title: str) -> DeltaGenerator:
    row = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    row.container(width=TITLE_WIDTH).text(title)
    return row
