"""The `rbf-explorer` command: Streamlit, run on the app.py beside this package, or `publish`."""

import argparse
import sys
from pathlib import Path

APP = Path(__file__).parents[1] / "app.py"


def main() -> None:
    if sys.argv[1:2] == ["publish"]:
        _publish(sys.argv[2:])
    else:
        _serve()


def _publish(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="rbf-explorer publish", description="Write RBF Explorer as a site that needs no server."
    )
    parser.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or written by this command")
    parser.add_argument(
        "files", type=Path, nargs="*", default=[], metavar="FILE", help="a lesson, a scene or a table"
    )
    options = parser.parse_args(arguments)

    from core import InputError
    from explorer.site.publish import publish

    try:
        publish(options.folder, options.files)
    except (InputError, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")


def _serve() -> None:
    parser = argparse.ArgumentParser(
        prog="rbf-explorer",
        description="Serve RBF Explorer to this computer.",
        epilog="Other flags, such as --server.port 8600, go to `streamlit run`. "
        "`rbf-explorer publish DIR` writes a site that needs no server.",
        allow_abbrev=False,
    )
    parser.add_argument("--classroom", action="store_true", help="serve the local network too")
    options, flags = parser.parse_known_args()
    if options.classroom:
        flags = [*_classroom_flags(), *flags]  # A later flag wins.
    from streamlit.web import cli  # Only serving needs Streamlit.

    cli.main(["run", str(APP), *flags], prog_name="rbf-explorer")


def _classroom_flags() -> list[str]:
    from streamlit import net_util

    host = net_util.get_internal_ip() or "127.0.0.1"
    if host.startswith("127."):
        print("No local network was found. Name this computer's address with --browser.serverAddress.")
    else:
        print("Serving the local network. Share the URL below with the room.", flush=True)
    return ["--server.address", "0.0.0.0", "--browser.serverAddress", host]


if __name__ == "__main__":
    main()
