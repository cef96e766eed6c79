"""RBF Explorer: its pages and its routes. Serve it with `streamlit run app.py`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st

from explorer.pages import (
    centers,
    compare,
    experiments,
    interpolation,
    kernels,
    lessons,
    margins,
    network,
    shell,
)
from explorer.server import spare, warmup
from explorer.server.routes import routes


def pages() -> None:
    shell.show(
        [
            st.Page(compare.page, title="Compare", default=True),
            st.Page(interpolation.page, title="Interpolation", url_path="interpolation"),
            st.Page(centers.page, title="Centers", url_path="centers"),
            st.Page(network.page, title="Network", url_path="network"),
            st.Page(margins.page, title="Margins", url_path="margins"),
            st.Page(kernels.page, title="Kernels", url_path="kernels"),
            st.Page(experiments.page, title="Experiments", url_path="experiments"),
            st.Page(lessons.page, title="Lessons", url_path="lessons"),
        ]
    )


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    warmup.start()
    spare.start()
    yield


app = st.App(pages, routes=routes(), lifespan=lifespan, on_script_error=shell.apologise)
