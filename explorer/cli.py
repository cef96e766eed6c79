"""The `rbf-explorer` command: Streamlit, run on the app.py beside this package, with any flags passed on."""

import sys
from pathlib import Path

from streamlit.web.cli import main as streamlit

APP = Path(__file__).parents[1] / "app.py"


def main() -> None:
    streamlit(["run", str(APP), *sys.argv[1:]], prog_name="rbf-explorer")
