"""The `rbf-explorer` command: Streamlit, run on the app.py beside this package."""

import argparse
from pathlib import Path

from streamlit.net_util import get_internal_ip
from streamlit.web.cli import main as streamlit

APP = Path(__file__).parents[1] / "app.py"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="rbf-explorer",
        description="Serve RBF Explorer to this computer.",
        epilog="Other flags, such as --server.port 8600, go to `streamlit run`.",
        allow_abbrev=False,
    )
    parser.add_argument("--classroom", action="store_true", help="serve the local network too")
    options, flags = parser.parse_known_args()
    if options.classroom:
        flags = [*_classroom_flags(), *flags]  # A later flag wins.
    streamlit(["run", str(APP), *flags], prog_name="rbf-explorer")


def _classroom_flags() -> list[str]:
    host = get_internal_ip() or "127.0.0.1"
    if host.startswith("127."):
        print("No local network was found. Name this computer's address with --browser.serverAddress.")
    else:
        print("Serving the local network. Share the URL below with the room.", flush=True)
    return ["--server.address", "0.0.0.0", "--browser.serverAddress", host]


if __name__ == "__main__":
    main()
