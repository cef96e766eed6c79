"""The dialog that opens a table or a saved scene. Nothing changes until its last button is pressed."""

from pathlib import Path

import streamlit as st

from explorer.files.scenes import is_scene, read_scene
from explorer.files.tables.limits import MAX_MEGABYTES
from explorer.pages import dialogs
from explorer.pages.reading import read_once
from explorer.pages.session import Session
from explorer.views.parts.words import counted

STYLE = Path(__file__).with_suffix(".css")
PASTED = "pasted text"
FORMATS = f"CSV, text, Excel, ods, JSON, ARFF, LIBSVM, mat, npy, npz or a scene. Up to {MAX_MEGABYTES} MB."


def show(session: Session) -> None:
    st.html(STYLE)
    form, side = st.container(key="open-file").columns(2, gap="medium")
    upload = form.file_uploader(FORMATS, key="upload")
    pasted = "" if upload else side.text_area("Or paste the cells of a table, then click outside", height=76)
    if not upload and not pasted.strip():
        return
    data, name = (upload.getvalue(), upload.name) if upload else (pasted.encode(), PASTED)
    with side, dialogs.refusing():
        if is_scene(data, name):
            _scene(session, data)
        else:
            from explorer.pages import open_table  # It brings pandas, which the page starts faster without.

            open_table.show(session, data, name, form, side)


def _scene(session: Session, data: bytes) -> None:
    scene = read_once(read_scene, data)
    points = f", with {counted(len(scene.sample.points), 'point')}" if scene.sample.points else ""
    st.text(f"A scene on the {scene.view.capitalize()} view{points}.")
    if st.button("Open this scene", type="primary"):
        dialogs.apply(session, scene.flat())
