"""The site's engine and its ready answers, made from the fetched files and from this very source."""

import gzip
import hashlib
import io
import json
import pickle
import re
import tarfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from core import InputError
from explorer.site.fetch import PYODIDE, Pin, cache_folder, run_node
from explorer.site.openings import INDEX
from explorer.site.scripts import compressed

Files = dict[str, bytes]  # by name

PACKAGE = __name__.rpartition(".")[0]  # In an installed wheel it begins with `rbf_explorer`.
SOURCE = Path(__file__).parents[PACKAGE.count(".") + 1]  # from where that name is imported
OURS = Path(__file__).parents[2]
REFUSED = 2  # as in prepare.mjs
LOCK = "pyodide-lock.json"
FROM_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_UNUSED = re.compile(
    r"(^|/)(tests?|__pycache__)/|\.(pyi|pxd|pyx|h|a)$|_tests\.cpython|/DejaVuSans\.ttf$"
    r"|^numpy/(f2py|fft|testing|_pyinstaller|random/_examples)/|^pydantic/v1/|\.dist-info/(?!METADATA$)"
    r"|^explorer/(web|pages|server)/"
)


def build(fetched: Mapping[Pin, Path], course: Files) -> Files:
    """What the browser loads, gzipped. The teacher's files, in `course`, leave the engine's as they are."""
    with tarfile.open(fetched[PYODIDE]) as archive:
        members = {Path(member.name).name: archive.extractfile(member) for member in archive}
        pyodide = {name: file.read() for name, file in members.items() if file}
    built = _engine(pyodide, [path for pin, path in fetched.items() if pin != PYODIDE])
    if not course:
        return built
    print("Computing the pictures of your files…", flush=True)
    packs = (built[name] for name in built if name.endswith(".zip") and name != "python_stdlib.zip")
    packages = dict(member for pack in packs for member in _members(io.BytesIO(gzip.decompress(pack))))
    packages |= {f"course/{name}": content for name, content in course.items()}
    return built | _prepared("course", pyodide, packages | {INDEX: gzip.decompress(built[INDEX])})


def _engine(pyodide: Files, wheels: list[Path]) -> Files:
    """It is kept for the next publishing from the same source."""
    source = dict(_source())
    digest = hashlib.blake2b(repr((source, PYODIDE)).encode(), digest_size=8).hexdigest()
    kept = cache_folder() / f"engine-{digest}.pickle"
    if kept.exists():
        return dict(pickle.loads(kept.read_bytes()))
    print("Computing the opening pictures. This is done once, and takes a few minutes…", flush=True)
    libraries = dict(member for wheel in wheels for member in _members(wheel))
    built = _prepared("engine", pyodide, libraries | source)
    built |= {name: compressed(pyodide[name]) for name in FROM_PYODIDE}
    lock = json.loads(pyodide[LOCK]) | {"packages": {}}  # None is fetched from elsewhere.
    built[LOCK] = compressed(json.dumps(lock).encode())
    for old in cache_folder().glob("engine-*.pickle"):
        old.unlink(missing_ok=True)
    with TemporaryDirectory(dir=kept.parent) as scratch:  # so that it is never found half written
        (whole := Path(scratch, kept.name)).write_bytes(pickle.dumps(built))
        whole.replace(kept)
    return built


def _prepared(task: str, pyodide: Files, packages: Files) -> Files:
    """What that function of `prepare` writes."""
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        _lay_out(work / "pyodide", pyodide)
        _lay_out(work / "packages", packages)
        (work / "out").mkdir()
        status, words = run_node("node", Path(__file__).with_name("prepare.mjs"), work, PACKAGE, task)
        if status:
            raise InputError(words if status == REFUSED else f"Pyodide failed under Node.js:\n{words}")
        return {path.name: compressed(path.read_bytes()) for path in sorted(work.glob("out/*"))}


def _members(archive: Path | io.BytesIO) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as opened:
        for name in opened.namelist():
            if not (name.endswith("/") or _UNUSED.search(name)):
                yield name, opened.read(name)


def _source() -> Iterator[tuple[str, bytes]]:
    for path in sorted([*OURS.glob("__init__.py"), *OURS.glob("core/**/*"), *OURS.glob("explorer/**/*")]):
        if path.suffix in (".py", ".toml", ".txt") and not _UNUSED.search(path.relative_to(OURS).as_posix()):
            yield path.relative_to(SOURCE).as_posix(), path.read_bytes()


def _lay_out(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
