"""The board as a Streamlit component."""

import json
from collections.abc import Sequence
from typing import Any

import streamlit as st

from explorer import views
from explorer.board.wire import encode
from explorer.frame import Frame
from explorer.frame.glossary import GLOSSARY
from explorer.frame.palette import COLORS
from explorer.pages.session import BOARD_KEY, Session
from explorer.scene import Scene
from explorer.server.room import classroom_host
from explorer.server.routes import ASSETS, base_path

# An inline script can import a module only by its full address.
LOADER = """
export default async function (component) {
  const { mount } = await import(new URL(%s, location.href));
  mount(component);
}
"""
STYLES = "".join(path.read_text("utf-8") for path in sorted(ASSETS.glob("*.css")))


def mount(module: str, key: str, data: Any, states: Sequence[str]) -> None:
    """Put one of the entry modules on the page. What it says appears in `st.session_state[key]`."""
    loader = LOADER % json.dumps(f"{base_path()}/board/{module}.js")
    component = st.components.v2.component(f"rbf_{module}", js=loader, css=STYLES, isolate_styles=False)
    component(key=key, data=data, **{f"on_{name}_change": lambda: None for name in states})  # type: ignore[arg-type]


def _for_the_board(scene: Scene) -> dict[str, Any]:
    """Where `gamma_small` is left out, `parse` takes it from `gamma`, which must not follow a slider."""
    return scene.chosen() | {"gamma_small": scene.gamma_small}


def show(session: Session, *, beside: bool = False) -> Frame:
    """Put the board on the page. With `beside`, it leaves room for a chart under its controls."""
    frame = views.frame(session.scene)
    message = {
        "session": session.id,
        "serial": session.serial,
        "edits": session.waiting,
        # Once the board has committed, it has a Scene of its own.
        "scene": None if session.serial else _for_the_board(session.scene),
        "notice": session.notice,
        "frame": frame,
        "beside": beside,
        "guide": session.guide,
        "host": classroom_host(),
        "colors": COLORS,
        "glossary": GLOSSARY,
    }
    mount("main", BOARD_KEY, encode(message), states=("commit",))
    return frame
