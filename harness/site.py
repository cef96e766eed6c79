"""The static site, served as by the plainest of hosts. The site's benchmark uses this too."""

import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from harness.driver import PATIENCE, ROOT, Board

PATH = "courses/ml 101"  # under which the site is served


def publish(*arguments, installed=None):
    """By the clone, or by the command of the wheel that is `installed` in that folder."""
    command = [installed / "bin" / "rbf-explorer"] if installed else [sys.executable, "-m", "explorer.cli"]
    return subprocess.run(
        [*command, "publish", *arguments],
        cwd=installed.parent if installed else ROOT,
        env=os.environ | {"PYTHONPATH": str(installed or ROOT)},
        capture_output=True,
        text=True,
        check=False,
    )


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def guess_type(self, path):
        """It knows only the oldest types."""
        known = Path(path).suffix in (".html", ".css", ".js", ".txt")
        return super().guess_type(path) if known else "application/octet-stream"

    def do_GET(self):
        host, path = self.server.host, self.path.partition("?")[0]
        host.requests.append(path)
        if gate := host.gates.get(Path(path).name):
            gate.wait(PATIENCE / 1000)
        if host.down:
            self.close_connection = True
        elif Path(path).name in host.missing or (path.endswith("/") and not host.indexes):
            self.send_error(404)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab hangs up.
            super().handle_error(request, address)


class StaticHost:
    """Serves `root`, in which the site stands at PATH. Without `indexes`, a folder has no page."""

    def __init__(self, root, indexes=True):
        self.requests, self.gates, self.missing, self.down, self.indexes = [], {}, set(), False, indexes
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, directory=root))
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/{PATH.replace(' ', '%20')}"

    def hold(self, name):
        """Requests for files of this name wait until the event that is returned is set."""
        return self.gates.setdefault(name, threading.Event())

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        for gate in self.gates.values():
            gate.set()
        self._server.shutdown()
        self._server.server_close()


class SiteBoard(Board):
    def rest(self):
        """Wait until the engine can refit. There is no page to catch up."""
        self.page.locator('[data-board][data-engine="ready"]').wait_for(state="attached", timeout=PATIENCE)
        return self.settle()

    def follow(self, address):
        """Open a link without loading the page, and so the engine, again."""
        go = "url => { history.pushState({ work: url }, '', url); dispatchEvent(new Event('popstate')); }"
        self.page.evaluate(go, self.url + address)
        return self.settle()
