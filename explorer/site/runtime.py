"""The site's engine and its ready answers, made from the fetched files and from this very source."""

import hashlib
import json
import re
import shutil
import tarfile
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile

from core import InputError
from explorer.site.fetch import PYODIDE, WHEELS, Pin, cache_folder, run_node

PACKAGE = __name__.rpartition(".")[0]  # In an installed wheel it begins with `rbf_explorer`.
SOURCE = Path(__file__).parents[PACKAGE.count(".") + 1]  # from where that name is imported
OURS = Path(__file__).parents[2]
REFUSED = 2  # as in prepare.mjs
LOCK = "pyodide-lock.json"

# Some hosts do not know that .mjs is JavaScript.
FROM_PYODIDE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_UNUSED = re.compile(
    r"(^|/)(tests?|__pycache__)/|\.(pyi|pxd|pyx|h|a)$|_tests\.cpython|/DejaVuSans\.ttf$"
    r"|^numpy/(f2py|fft|testing|_pyinstaller|random/_examples)/|^pydantic/v1/|\.dist-info/(?!METADATA$)"
    r"|^explorer/(web|pages|server)/"
)


def build(work: Path, fetched: Mapping[Pin, Path], course: Mapping[str, bytes]) -> Path:
    """Returns a folder inside `work`, with what the browser loads. `course` holds the teacher's files."""
    packages, out = work / "packages", work / "out"
    _unpack(fetched, work)
    source = _source()
    _lay_out(packages / OURS.relative_to(SOURCE), source)
    _lay_out(packages / "course", course)

    # Slow results are kept for the next publishing from the same source.
    digest = hashlib.blake2b(repr((source, PYODIDE, WHEELS.read_bytes())).encode(), digest_size=8).hexdigest()
    kept, results = cache_folder() / f"results-{digest}.pickle", packages / "results.pickle"
    if kept.exists():
        shutil.copyfile(kept, results)
    status, words = run_node("node", Path(__file__).with_name("prepare.mjs"), work, f"{PACKAGE}.prepare")
    if status:
        raise InputError(words if status == REFUSED else f"Pyodide failed under Node.js:\n{words}")
    for old in cache_folder().glob("results-*.pickle"):
        old.unlink(missing_ok=True)
    shutil.copyfile(results, kept)

    for name, new_name in FROM_PYODIDE.items():
        shutil.copyfile(work / "pyodide" / name, out / new_name)
    lock = json.loads((work / "pyodide" / LOCK).read_bytes())
    (out / LOCK).write_text(json.dumps(lock | {"packages": {}}), "utf-8")  # None is fetched from elsewhere.
    return out


def _unpack(fetched: Mapping[Pin, Path], work: Path) -> None:
    with tarfile.open(fetched[PYODIDE]) as archive:
        files = {Path(member.name).name: archive.extractfile(member) for member in archive}
        _lay_out(work / "pyodide", {name: file.read() for name, file in files.items() if file})
    for wheel in (path for pin, path in fetched.items() if pin != PYODIDE):
        with ZipFile(wheel) as files_of:
            files_of.extractall(work / "packages", [n for n in files_of.namelist() if not _UNUSED.search(n)])


def _source() -> dict[str, bytes]:
    paths = [*OURS.glob("__init__.py"), *OURS.glob("core/**/*"), *OURS.glob("explorer/**/*")]
    names = sorted(
        path.relative_to(OURS).as_posix() for path in paths if path.suffix in (".py", ".toml", ".txt")
    )
    return {name: (OURS / name).read_bytes() for name in names if not _UNUSED.search(name)}


def _lay_out(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
