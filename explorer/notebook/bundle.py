"""The board's JavaScript as one module, and its CSS as one sheet.

A front end loads a widget from a blob, where relative imports fail. So the module carries the others as text,
and `hosts/notebook/loader.js` makes a blob of each.
"""

import functools
import hashlib
import json
import re
from graphlib import TopologicalSorter
from importlib.resources import files
from pathlib import Path

WEB = Path(__file__).resolve().parents[1] / "web"
HOST = WEB / "hosts" / "notebook"
IMPORT = re.compile(r'^((?:import|export|\}) [^"\n]*)"(\.{1,2}/[^"]+)";$', re.MULTILINE)


@functools.cache
def module() -> str:
    sheets = [*sorted(WEB.glob("styles/*.css")), HOST / "cell.css"]
    css = "\n".join(sheet.read_text("utf-8") for sheet in sheets)
    bundle = json.dumps({"modules": _modules(HOST / "main.js"), "css": css})
    digest = hashlib.blake2b(bundle.encode(), digest_size=8).hexdigest()
    return f'{(HOST / "loader.js").read_text("utf-8")}\nexport default () => load("{digest}", {bundle});\n'


def plotly() -> bytes:
    return (files("plotly") / "package_data" / "plotly.min.js").read_bytes()


def _modules(entry: Path) -> list[list[str | int]]:
    """Each after those that it imports, and cut into text and the places in this list of its imports."""
    pieces: dict[Path, list[str | Path]] = {}
    waiting = [entry]
    while waiting:
        if (path := waiting.pop()) not in pieces:
            parts = IMPORT.split(path.read_text("utf-8"))
            pieces[path] = [
                (path.parent / part).resolve() if n % 3 == 2 else part for n, part in enumerate(parts)
            ]
            waiting += [piece for piece in pieces[path] if isinstance(piece, Path)]
    imports = {path: [each for each in parts if isinstance(each, Path)] for path, parts in pieces.items()}
    order = list(TopologicalSorter(imports).static_order())
    return [
        [order.index(each) if isinstance(each, Path) else each for each in pieces[path]] for path in order
    ]
