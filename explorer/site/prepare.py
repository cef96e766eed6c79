"""The part of publishing that runs in Pyodide itself, under Node: only that Python can compile for the site.

`prepare.mjs` calls one of these two, in a folder that `runtime` has laid out. Each fills its `out`.
"""

import json
import marshal
import pickle
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

from core import InputError
from explorer.site.engine import LATER, PACKAGES, prepared, recall_results, start
from explorer.site.openings import INDEX, Openings

Member = tuple[str, bytes]  # a file's name in an archive, and its content

WORK = PACKAGES.parent
OUT = WORK / "out"


def engine() -> None:
    """All that is the same for every course."""
    openings = Openings(OUT, [])
    openings.prepare()
    (PACKAGES / "results.pickle").write_bytes(pickle.dumps(openings.results))
    (PACKAGES / "formulas.pickle").write_bytes(pickle.dumps(openings.formulas))

    # Ours is a pack by itself, so that a new release does not have the libraries fetched again.
    ours = {"explorer": ("core", "explorer", "rbf_explorer", "formulas.pickle")}
    pack_of = {top: pack for pack, tops in (LATER | ours).items() for top in tops}
    names = sorted(path.relative_to(PACKAGES).as_posix() for path in PACKAGES.rglob("*") if path.is_file())
    for pack in ["libraries", *ours, *LATER]:
        chosen = (name for name in names if pack_of.get(name.partition("/")[0], "libraries") == pack)
        _write(f"{pack}.zip", _compiled((name, (PACKAGES / name).read_bytes()) for name in chosen))
    with ZipFile(WORK / "pyodide" / "python_stdlib.zip") as library:
        _write("python_stdlib.zip", _compiled((name, library.read(name)) for name in library.namelist()))


def course() -> str | None:
    """What a teacher's files add. Returns what is wrong with one, if anything."""
    start()
    recall_results()
    openings = Openings(OUT, json.loads((PACKAGES / INDEX).read_bytes()))
    try:
        openings.prepare()
    except InputError as error:
        return str(error)
    for kind, found in ("formulas", openings.formulas), ("results", openings.results):
        known = prepared(kind)
        new = {key: value for key, value in found.items() if key not in known}
        _write(f"course_{kind}.zip", [(f"course_{kind}.pickle", pickle.dumps(new))])
    for path in (PACKAGES / "course").iterdir():
        _write(f"course-{path.name}.zip", [(f"course/{path.name}", path.read_bytes())])
    return None


def _compiled(members: Iterable[Member]) -> Iterator[Member]:
    """Compiling is most of a start's time. What no opening has needed stays source, which is smaller."""
    for name, content in members:
        if name.endswith(".py") and name[:-3].removesuffix("/__init__").replace("/", ".") in sys.modules:
            code = compile(content, name, "exec", dont_inherit=True)
            yield f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            yield name, content


def _write(pack: str, members: Iterable[Member]) -> None:
    """Not compressed: `scripts` compresses it as a whole, and the browser itself undoes that."""
    with ZipFile(OUT / pack, "w") as archive:
        for name, content in members:
            archive.writestr(ZipInfo(name), content)  # A ZipInfo has a fixed date.
