"""The board's own addresses: /live, its modules, and Plotly."""

from typing import Any

import streamlit as st
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from explorer.answers.assets import PLOTLY, WEB
from explorer.server import live


class Modules(StaticFiles):
    """Checked again on each load, so that an upgrade never mixes old modules with new."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["cache-control"] = "no-cache"
        if response.headers.get("content-type", "").startswith("text/plain"):  # Windows' registry can say so
            response.headers["content-type"] = "text/javascript"
        return response


def base_path() -> str:
    """ "" or "/prefix". Streamlit does not add it to custom routes."""
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def classroom_host() -> str:
    """This server's address on the local network, or nothing if it serves none."""
    host = st.get_option("browser.serverAddress")
    return "" if host == "localhost" else host


def routes() -> list[BaseRoute]:
    return [
        WebSocketRoute(f"{base_path()}/live", live.serve),
        Mount(f"{base_path()}/board", Modules(directory=WEB)),
        Route(f"{base_path()}/plotly.min.js", lambda _: FileResponse(PLOTLY, media_type="text/javascript")),
    ]
