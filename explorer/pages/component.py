"""The board, its charts and its export as components. `web/hosts/streamlit/main.js` is their other side."""

from typing import Any

import streamlit as st

from explorer.answers.settings import PAGES, SETTINGS
from explorer.board.wire import encode
from explorer.frame import Chart
from explorer.pages.session import BOARD_KEY, Session
from explorer.server.routes import classroom_host

# Only the browser knows the prefix that a proxy strips: it is the address without the page's name.
LOADER = """
export default async function (component) {
  const base = location.pathname.replace(/\\/(%s)\\/?$|\\/$/i, "");
  (await import(`${location.origin}${base}/board/hosts/streamlit/main.js`)).%s(component);
}
"""


def mount(name: str, key: str, data: object = b"", **listeners: Any) -> None:
    """Call main.js's function of that name. For `data` other than bytes, Streamlit imports pandas."""
    loader = LOADER % ("|".join(PAGES), name)
    component = st.components.v2.component(f"rbf_{name}", js=loader, isolate_styles=False)
    component(key=key, data=data, **listeners)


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
    mount("board", BOARD_KEY, encode(message), on_commit_change=lambda: None)


def chart(drawn: Chart) -> None:
    mount("chart", f"chart-{drawn.name}", encode({"chart": drawn}))
