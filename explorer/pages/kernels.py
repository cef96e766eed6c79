"""Kernels."""

from explorer.board.session import current
from explorer.pages import sidebar, stage


def page() -> None:
    session = current("kernels")
    sidebar.show(session)
    stage.show(session)
