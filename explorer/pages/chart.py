"""Plotly figures on the page."""

from typing import Literal

import plotly.graph_objects as go
import streamlit as st

from explorer.charts.style import enlarged
from explorer.frame.palette import COLORS
from explorer.pages.session import current


def colors() -> dict[str, str]:
    """The palette for this visitor's theme."""
    return COLORS["dark" if st.context.theme.type == "dark" else "light"]


def show(figure: go.Figure, key: str, height: int | Literal["stretch"] = "stretch") -> None:
    """By default the chart fills the room beside the board."""
    st.plotly_chart(
        enlarged(figure, current().zoom), key=key, config={"displayModeBar": False}, height=height
    )
