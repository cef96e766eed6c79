"""The wheel, installed away from the checkout."""

import os
import subprocess
import sys

from harness.driver import ROOT, Server


def test_the_installed_command_serves_the_app_on_loopback_under_a_base_path(tmp_path, new_board, monkeypatch):
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, ROOT], check=True
    )
    monkeypatch.setenv("PYTHONPATH", os.fspath(site))
    with Server(
        "--server.baseUrlPath", "course/rbf", command=[site / "bin" / "rbf-explorer"], cwd=tmp_path
    ) as app:
        board = new_board(f"{app.url}/course/rbf").open()
        assert board.click((0.5, 0.9)).count("points") == 101
        assert board.warnings() == []
        assert f"URL: {app.url}/course/rbf" in app.log()
        assert "Network URL" not in app.log()
        assert "usage statistics" not in app.log()
    assert list(site.glob("rbf_explorer/core/__pycache__/*.nbi")), "it ran the installed copy"
