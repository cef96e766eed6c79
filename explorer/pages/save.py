"""The dialog that hands out the scene, its picture and its results."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from explorer.files.results import Results
from explorer.files.results.contents import contents
from explorer.files.results.script import write_script
from explorer.files.results.sheets import centers_csv, points_csv
from explorer.files.scenes import write_scene
from explorer.pages import dialogs, export
from explorer.pages.session import Session
from explorer.scene import Scene
from explorer.views.parts.words import counted
from explorer.views.results import results_of

TITLE = "Save and share"


@st.dialog(TITLE, width="medium", on_dismiss=dialogs.close)
def dialog(session: Session) -> None:
    scene = session.scene
    if export.show():
        dialogs.close()
        st.rerun()
    with _row("Scene"):
        _download("Scene file", f"rbf-{scene.view}.json", partial(write_scene, scene))
        st.caption("Every point and setting. “Open a file” brings it back.")
    if results := results_of(scene):
        _results(scene, results)
    else:
        st.caption("This picture has no results to save as CSV or as a script.")


def _results(scene: Scene, results: Results) -> None:
    held, points = contents(results), results.points
    with _row("Results"):
        name = f"rbf-{scene.view}"
        _download("Points, CSV", f"{name}-points.csv", partial(points_csv, results), len(points.xy) > 0)
        _download("Centers, CSV", f"{name}-centers.csv", partial(centers_csv, results), bool(held))
        _download("Python script", f"rbf_{scene.view}.py", partial(write_script, results), bool(held))
    rows = counted(len(points.xy), "point")
    if len(points.test_xy):
        rows += f" and {counted(len(points.test_xy), 'test point')}"
    with _row(""):
        listed = "".join(f"\n• {each}" for each in held)
        st.text(
            f"These hold {rows}, and:{listed}" if held else f"Here there are {rows}, and no model to save."
        )
    if results.remarks:
        dialogs.warn("\n".join(results.remarks))


def _row(title: str) -> st.delta_generator.DeltaGenerator:
    row = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    row.container(width=export.TITLE_WIDTH).text(title)
    return row


def _download(label: str, name: str, write: Callable[[], str | bytes], offered: bool = True) -> None:
    """The file is written only when it is asked for."""
    st.download_button(label, write, name, on_click="ignore", disabled=not offered, width=export.BUTTON_WIDTH)
