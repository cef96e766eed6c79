"""RBF Explorer: its pages and its routes. Serve it with `streamlit run app.py`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st

from explorer.compute.pool import shared_pool
from explorer.pages import shell
from explorer.server import warmup
from explorer.server.routes import routes


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    warmup.start()
    yield
    shared_pool().close()


app = st.App(shell.show, routes=routes(), lifespan=lifespan, on_script_error=shell.show_error)
