"""The home page."""

from explorer.board.session import Session, current
from explorer.pages import sidebar, stage, widgets

BACKGROUNDS = {"regions": "Class regions", "network": "The network's signal", "svm": "The SVM's signal"}


def page() -> None:
    session = current("compare")
    sidebar.show(session, layers)
    stage.show(session)


def layers(session: Session) -> None:
    widgets.checkbox(session, "SVM margins, ±1", "show_margins")
    widgets.checkbox(session, "True boundary", "show_truth")
    widgets.checkbox(session, "Where the models disagree", "show_disagreement")
    widgets.radio(session, "Background", "background", BACKGROUNDS)
