"""The board's buttons for its link, its picture and its animation, as a Streamlit component."""

from explorer.pages import component

TITLE_WIDTH, BUTTON_WIDTH = 72, 136  # pixels; the page's own rows line up with these


def show() -> bool:
    """True when the board has opened its QR code, which a dialog of the page would stand in the way of."""
    return bool(component.mount("save", "export", {"widths": [TITLE_WIDTH, BUTTON_WIDTH]}, "qr").get("qr"))
