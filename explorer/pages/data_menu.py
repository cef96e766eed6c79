"""The sidebar's choice of data."""

import streamlit as st

from explorer import views
from explorer.datasets import DATA_SETS, leaving_file, recipe_of
from explorer.pages.session import Session
from explorer.pages.widgets import key_for
from explorer.scene import NEW_DATA, NEW_SAMPLE, Patch
from explorer.scene.data import DataName
from explorer.scene.fields import MAX_POINTS, next_seed

SIZES = (5, 10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000, MAX_POINTS)


def show(session: Session) -> None:
    def data_set(name: DataName) -> Patch:
        return {**NEW_DATA, "data": name, **leaving_file(session.scene)}

    def resampled(**changes: object) -> Patch:
        shown = views.shown(session.scene)
        kept = shown.model_dump(include={"N", "noise", "K_from_example"})
        return {**NEW_SAMPLE, "data": name, **kept, **changes}

    name = recipe_of(views.shown(session.scene)).name
    key, name = key_for(session, "data", name, data_set)
    names = [each for each in DATA_SETS if each != "file" or name == "file"]
    st.selectbox("Data set", names, names.index(name), lambda each: DATA_SETS[each].title, key=key)

    recipe = recipe_of(views.shown(session.scene))
    if DATA_SETS[name].generator:
        key, N = key_for(session, "N", recipe.N, lambda N: resampled(N=N))
        st.select_slider("Points, N", sorted({*SIZES, N}), N, "{:,}".format, key=key)
        key, noise = key_for(session, "noise", round(100 * recipe.noise), lambda p: resampled(noise=p / 100))
        st.slider("Noise: labels flipped", 0, 50, noise, format="%d%%", key=key)
    if name not in ("blank", "file"):
        seed = next_seed(session.scene.seed)
        st.button("New sample", width="stretch", on_click=session.edit, args=[resampled(seed=seed)])
