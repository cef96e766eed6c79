"""Margins."""

from explorer.board.session import current
from explorer.pages import sidebar, stage


def page() -> None:
    session = current("margins")
    sidebar.show(session)
    stage.show(session)
