"""RBF Explorer: its pages and its routes. Serve it with `streamlit run app.py`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st

from explorer import warmup
from explorer.board.routes import routes
from explorer.pages import compare, interpolation, shell


def pages() -> None:
    shell.show(
        [
            st.Page(compare.page, title="Compare", default=True),
            st.Page(interpolation.page, title="Interpolation", url_path="interpolation"),
        ]
    )


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    warmup.start()
    yield


app = st.App(pages, routes=routes(), lifespan=lifespan, on_script_error=shell.apologise)
