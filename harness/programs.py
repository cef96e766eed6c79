"""The programs that tests need beside Python's packages. Run this module to install the missing ones."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.driver import HEADLESS_SHELL, find_browser

DEBIAN = {
    HEADLESS_SHELL: "chromium-headless-shell",
    "firefox": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "nginx": "nginx-light",
}
CONDA = Path(sys.prefix) / "conda"  # for geckodriver, which Debian lacks
REVEAL = Path(sys.prefix) / "node_modules" / "reveal.js"
SEARCH_PATH = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", str(CONDA / "bin")])


def find(program):
    return shutil.which(program, path=SEARCH_PATH)


def require(program):
    """The program's path. Without one, the test is skipped."""
    how = "as root on Debian" if program in DEBIAN else "where micromamba is on PATH"
    return find(program) or pytest.skip(f"{program} is not on PATH. `make test` installs it {how}.")


def install():
    """Install what this machine allows. A failure is printed, and the tests that needed it will skip."""
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    packages = [package for program, package in DEBIAN.items() if not find(program)]
    if not find_browser():
        packages.append("chromium")
    if packages and root and _is_debian():
        _run("apt-get", "update")
        _run("apt-get", "install", "--yes", "--no-install-recommends", *packages)
    if not find_browser():
        _run(sys.executable, "-m", "playwright", "install", *["--with-deps"] * root, "chromium")
    if find("firefox") and not find("geckodriver") and find("micromamba"):
        _run("micromamba", "create", "--yes", "--quiet", "-p", CONDA, "-c", "conda-forge", "geckodriver")
    if not REVEAL.exists() and find("npm"):
        _run(
            "npm",
            "install",
            "--silent",
            "--no-save",
            "--ignore-scripts",
            "--prefix",
            sys.prefix,
            "reveal.js@6.0.2",
        )


def _is_debian():
    """Ubuntu has apt too, but its browsers are snaps."""
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().splitlines()


def _run(*command):
    subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}, check=False)


if __name__ == "__main__":
    install()
