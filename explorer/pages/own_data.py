"""What the sidebar says about points in the user's own units."""

import streamlit as st

from explorer.files.units import is_lopsided, standardising
from explorer.pages.session import Session
from explorer.pages.widgets import key_for


def show(session: Session) -> None:
    if session.scene.source:
        st.text(f"From {session.scene.source}", wrap=False)
    key, on = key_for(
        session, "standardise", session.scene.standardise, lambda on: standardising(session.scene, on)
    )
    st.toggle("Standardise", on, key=key)
    if on:
        st.caption("Standardised: distances and γ count standard deviations. The axes keep your units.")
    else:
        warning = " One axis spreads so much wider that the other hardly counts." * is_lopsided(session.scene)
        st.caption(f"Unscaled: distances and γ are in your own units.{warning}")
