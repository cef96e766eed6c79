"""The board as a Streamlit component."""

import json
from dataclasses import dataclass

import streamlit as st

from explorer import views
from explorer.board.room import classroom_host
from explorer.board.routes import ASSETS, base_path
from explorer.board.session import BOARD_KEY, Session
from explorer.board.wire import encode
from explorer.frame import Frame
from explorer.glossary import GLOSSARY
from explorer.palette import COLORS

# An inline script can import a module only by its full address.
LOADER = """
export default async function (component) {
  const { mount } = await import(new URL(%s, location.href));
  mount(component);
}
"""
STYLES = "".join(path.read_text("utf-8") for path in sorted(ASSETS.glob("*.css")))


@dataclass(frozen=True)
class Guide:
    """What a lesson asks of the board."""

    title: str = ""
    # The controls to keep: sliders by field, tools by name, others by label, "timeline" and "clear".
    only: tuple[str, ...] | None = None
    query: str | None = None  # stands in the address bar, in place of the Scene's link


def show(session: Session, *, beside: bool = False, guide: Guide | None = None) -> Frame:
    """Put the board on the page. With `beside`, it leaves room for a chart under its controls."""
    frame = views.frame(session.scene)
    message = {
        "session": session.id,
        "serial": session.serial,
        "edits": session.waiting,
        "scene": None
        if session.serial
        else session.scene.chosen(),  # Once it has committed, the board has its own.
        "notice": session.notice,
        "frame": frame,
        "beside": beside,
        "guide": guide or Guide(),
        "host": classroom_host(),
        "colors": COLORS,
        "glossary": GLOSSARY,
    }
    loader = LOADER % json.dumps(f"{base_path()}/board/main.js")
    component = st.components.v2.component("rbf_board", js=loader, css=STYLES, isolate_styles=False)
    component(key=BOARD_KEY, data=encode(message), on_commit_change=lambda: None)
    return frame
