"""JupyterLab and marimo on loopback, with settings of their own, and a hand to use a notebook with."""

import json
import os
import secrets
import subprocess
import sys
import tempfile

import nbformat
import psutil
from playwright.sync_api import expect

from harness.driver import PATIENCE, ROOT, Board, Server, is_listening
from harness.waiting import until

LAB_SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/apputils-extension/themes": {"adaptive-theme": True},
}
CELLS = "jupyterapp.shell.currentWidget.content.model.cells"
MARIMO = """import marimo
app = marimo.App()
"""


class NotebookServer(Server):
    """Serves the notebooks in `folder`. Its kernels import from `path`: the clone, or an installed wheel."""

    def __init__(self, folder, path=ROOT):
        super().__init__()
        self.folder, self.token = folder, secrets.token_hex(16)
        homes = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"]
        self.environment = os.environ | {name: str(folder / ".home" / name) for name in homes}
        self.environment["PYTHONPATH"] = str(path)

    def start(self):
        self.output = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            self.command, cwd=self.folder, env=self.environment, stdout=self.output, stderr=self.output
        )
        until(lambda: self.process.poll() is not None or is_listening(self.port))
        if self.process.poll() is not None:
            raise RuntimeError(self.log())
        return self

    def stop(self):
        kernels = psutil.Process(self.process.pid).children(recursive=True)
        super().stop()
        for kernel in psutil.wait_procs(kernels, timeout=3)[1]:
            kernel.kill()


class JupyterLab(NotebookServer):
    def __init__(self, folder, path=ROOT):
        super().__init__(folder, path)
        for name, values in LAB_SETTINGS.items():
            file = folder / ".home/JUPYTER_CONFIG_DIR/lab/user-settings" / f"{name}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values))
        self.command = [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--expose-app-in-browser"),
            *("--ip=127.0.0.1", f"--port={self.port}", f"--IdentityProvider.token={self.token}"),
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]

    def open(self, page, name, *cells):
        """With `cells`, a new notebook of that name."""
        path = self.folder / f"{name}.ipynb"
        if cells:
            kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
            code = [nbformat.v4.new_code_cell(cell) for cell in cells]
            nbformat.write(nbformat.v4.new_notebook(cells=code, metadata=kernel), path)
        page.goto(f"{self.url}/lab/workspaces/{name}/tree/{path.name}?token={self.token}")
        return Notebook(page, path).connected()


class Marimo(NotebookServer):
    def __init__(self, folder, *cells):
        super().__init__(folder)
        (folder / "notebook.py").write_text("\n".join([MARIMO, *(f"@app.cell\n{cell}" for cell in cells)]))
        self.environment["MARIMO_SERVER_SKIP_UPDATE_CHECK"] = "1"
        self.command = [
            *(sys.executable, "-m", "marimo", "run", "notebook.py", "--headless"),
            *("--host", "127.0.0.1", "--port", str(self.port)),
        ]


class CellBoard(Board):
    """The nth board on a notebook's page."""

    def __init__(self, page, nth=0):
        super().__init__(page, None)
        self.root = self.root.nth(nth)

    def ready(self):
        self.root.locator("[data-layer]").first.wait_for(state="attached", timeout=PATIENCE)
        self.root.evaluate("board => board.scrollIntoView({block: 'center'})")
        return self.unfold().settle()

    def settle(self):
        expect(self.root).not_to_have_attribute("data-busy", "", timeout=PATIENCE)
        return self


class Notebook:
    """A notebook that is open in JupyterLab."""

    def __init__(self, page, path):
        self.page, self.path = page, path
        self.cells = page.locator(".jp-Notebook .jp-Cell")

    def connected(self):
        status = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
        self.page.wait_for_function(f"{status} === 'idle'", timeout=PATIENCE)
        return self

    def command(self, name):
        self.page.evaluate("async (name) => { await jupyterapp.commands.execute(name); }", name)

    def write(self, number, source):
        self.page.evaluate(f"([n, text]) => {CELLS}.get(n).sharedModel.setSource(text)", [number, source])

    def run(self, number):
        """Run a cell, and return what it has printed."""
        self.page.evaluate("(n) => { jupyterapp.shell.currentWidget.content.activeCellIndex = n; }", number)
        self.command("notebook:run-cell")
        found = self.page.evaluate(f"(n) => {CELLS}.get(n).outputs.toJSON()", number)
        assert not [each for each in found if each["output_type"] == "error"], found
        return "".join("".join(each["text"]) for each in found if each.get("name") == "stdout").strip()

    def board(self, nth=0):
        return CellBoard(self.page, nth).ready()

    def saved(self):
        self.command("docmanager:save")
        return nbformat.read(self.path, 4)
