"""The package, built by way of its sdist, and installed away from the clone."""

import subprocess
import sys

from filelock import FileLock

from harness.driver import ROOT


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder):
    """Returns the folder to import from. Of several processes, the first installs and the others wait."""
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "site").exists():
            _build_and_install(folder)
    return folder / "site"


def _build_and_install(folder):
    """The dependencies are those of the tests."""
    python("-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    python("-m", "pip", "install", "--no-index", "--no-deps", "--target", folder / "site", wheel)
