"""The board, its charts and its export as components. `web/hosts/streamlit/main.js` is their other side."""

from typing import Any

import streamlit as st

from explorer.board.settings import SETTINGS
from explorer.board.wire import encode
from explorer.frame import Chart
from explorer.pages.session import BOARD_KEY, Session
from explorer.server.routes import classroom_host
from explorer.views import VIEWS

# Only the browser knows the prefix that a proxy strips: it is the address without the page's name.
LOADER = """
export default async function (component) {
  const base = location.pathname.replace(/\\/(%s)\\/?$|\\/$/i, "");
  (await import(`${location.origin}${base}/board/hosts/streamlit/main.js`)).%s(component);
}
"""


def mount(name: str, key: str, data: Any, *states: str) -> Any:
    """Call main.js's function of that name. Returns the `states` that it has set."""
    loader = LOADER % ("|".join([*VIEWS, "lessons"]), name)
    component = st.components.v2.component(f"rbf_{name}", js=loader, isolate_styles=False)
    return component(key=key, data=data, **{f"on_{each}_change": lambda: None for each in states})  # type: ignore[arg-type]


def board(session: Session, *, pending: bool) -> None:
    """With `pending`, the board has the page run again soon."""
    message = {
        "settings": SETTINGS | {"classroom": classroom_host()},
        "session": session.id,
        "run": session.runs,  # Streamlit calls the board only when its data has changed.
        "serial": session.serial,
        "edits": session.waiting,
        "replies": session.replies,
        "lacksTable": session.lacks_table,
        "pending": pending,
    }
    mount("board", BOARD_KEY, encode(message), "commit")


def thumbnails(name: str) -> None:
    """The board draws this control of its Frame's `data` itself, and a table's pickers under it.

    Streamlit has no choice among pictures, and its select boxes would not leave room for the rest.
    """
    mount("thumbnails", "thumbnails", name.encode())  # For anything but bytes, Streamlit imports pandas.


def chart(drawn: Chart) -> None:
    mount("chart", f"chart-{drawn.name}", encode({"chart": drawn}))
