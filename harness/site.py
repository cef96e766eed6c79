"""The static site, and stand-ins for its hosts. The site's benchmark uses this too."""

import os
import re
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

from harness.driver import PATIENCE, ROOT, SCREEN, Board

PATH = "courses/ml 101"  # under which the site is served
MARKUP = "<img src=x onerror='window.ran = 1'></script>"  # the title of the tests' own lesson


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
        name = re.sub(r"-\w+\.js$", "", Path(path).name)
        if gate := host.gates.get(name):
            gate.wait(PATIENCE / 1000)
        if host.down:
            self.close_connection = True
        elif host.refusal:
            self.send_error(host.refusal)
        elif name in host.missing or (path.endswith("/") and not host.indexes):
            self.send_error(404)
        elif host.store and not _canvas_serves(Path(self.directory + unquote(path))):
            self.send_response(302)
            self.send_header("Location", f"{host.store.origin}/{path.encode().hex()}?token=signed")
            self.send_header("Content-Length", "0")
            self.end_headers()
        else:
            if self.path.endswith("?token=signed"):
                self.path = bytes.fromhex(path[1:]).decode()
            super().do_GET()

    def end_headers(self):
        for header in self.server.host.headers.items():
            self.send_header(*header)
        super().end_headers()

    def copyfile(self, source, outputfile):
        self.server.host.sent.append(os.fstat(source.fileno()).st_size)
        super().copyfile(source, outputfile)

    def log_message(self, *_):
        pass


def _canvas_serves(file):
    """As `can_be_proxied?` in Canvas's app/models/attachment.rb."""
    return file.is_file() and file.stat().st_size < {".html": 128, ".css": 64}.get(file.suffix, 0) * 1024


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab hangs up.
            super().handle_error(request, address)


class StaticHost:
    """Serves `root`, in which the site stands at PATH, as the plainest of hosts would.

    Without `indexes`, a folder has no page. With a `store`, which is another StaticHost, it is Canvas: most
    files are redirected to signed addresses there. A `refusal` is the status of every answer.
    """

    def __init__(self, root, indexes=True, store=None, headers=()):
        self.indexes, self.store, self.headers = indexes, store, dict(headers)
        self.gates, self.missing, self.down, self.refusal = {}, set(), False, None
        self.requests, self.sent = [], []  # paths, and the sizes of the files
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, directory=root))
        self._server.host = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/{PATH.replace(' ', '%20')}"

    def hold(self, name):
        """Requests for this file, named without its digest, wait until the event that is returned is set."""
        return self.gates.setdefault(name, threading.Event())

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        for gate in self.gates.values():
            gate.set()
        self._server.shutdown()
        self._server.server_close()


def visitor(browser, host, service_workers="block"):
    """An error in the page, or a request to another host, fails the test."""
    context = browser.new_context(viewport=SCREEN, service_workers=service_workers)
    context.set_default_timeout(PATIENCE)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    allowed, faults = ("blob:", "data:", host.url, host.store.origin if host.store else host.url), []
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("request", lambda request: request.url.startswith(allowed) or faults.append(request.url))
    yield SiteBoard(context.new_page(), host.url)
    context.close()
    assert not faults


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
