"""Behind nginx on loopback, as under JupyterHub or code-server."""

import contextlib
import subprocess

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from harness.driver import Server, free_port, is_listening
from harness.programs import require
from harness.waiting import until

PREFIX = "/user/ada/proxy"
CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    {folders}
    server {{
        listen 127.0.0.1:{port};
        location {prefix}/ {{
            proxy_pass {upstream}/;
            proxy_http_version 1.1;
            proxy_set_header Host {host};
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection upgrade;
        }}
    }}
}}
"""


@contextlib.contextmanager
def nginx(folder, port, app, host):
    """It strips PREFIX, and sends `host` as the Host header."""
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    config = CONFIG.format(folders=folders, port=port, prefix=PREFIX, upstream=app.url, host=host)
    (folder / "nginx.conf").write_text(config)
    with subprocess.Popen([require("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            until(lambda: is_listening(port), seconds=20)
            yield f"http://localhost:{port}{PREFIX}"
        finally:
            process.terminate()


def test_the_board_loads_behind_a_proxy_that_strips_its_prefix(server, new_board, tmp_path):
    with nginx(tmp_path, free_port(), server, "$http_host") as url:
        board = new_board(url).open()
        assert board.click((0.5, 0.9)).visit("Centers").count("points") == 101
        assert board.page.url.startswith(f"{url}/centers?")
        board.page.reload()
        assert board.ready().count("points") == 101
        expect(board.root.locator("[data-chart]")).to_be_visible()
        assert board.warnings() == []


def test_live_honours_the_allowed_origins_where_a_proxy_rewrites_the_host(tmp_path):
    port = free_port()
    flags = [
        "--server.corsAllowedOrigins",
        "http://course.invalid",
        "--browser.serverAddress",
        "room.invalid",
    ]
    with Server(*flags) as app, nginx(tmp_path, port, app, "$proxy_host"):

        def open_from(origin):
            with connect(
                f"ws://127.0.0.1:{port}{PREFIX}/live", origin=origin, proxy=None, open_timeout=120
            ) as socket:
                socket.send('{"id": 1, "scene": {"version": 1}}')
                return socket.recv()

        assert isinstance(open_from("http://course.invalid"), bytes)
        assert isinstance(open_from("http://room.invalid:8501"), bytes)
        with pytest.raises(InvalidStatus, match="403"):
            open_from("http://elsewhere.invalid")
