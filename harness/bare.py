"""The app's board without Streamlit's page, which is most of the cost of opening it and of each edit."""

from pathlib import Path

from explorer.answers.settings import SETTINGS
from explorer.pages.shell import STYLE
from harness.driver import PAINTED, Board

EMPTY_PAGE = "/_stcore/health"  # of the app's origin, and with no script
MOUNT = Path(__file__).with_name("bare.js").read_text("utf-8").partition("export ")[2]


class BareBoard(Board):
    def open(self, address="/"):
        self.page.goto(self.url + EMPTY_PAGE)
        self.page.evaluate(MOUNT, {"address": address, "settings": SETTINGS, "style": STYLE})
        return self.ready()

    def rest(self):
        """There is no page to catch up."""
        self.page.evaluate(PAINTED)
        return self.settle()
