"""The part of publishing that runs in Pyodide itself, under Node: only that Python can compile for the site.

`prepare.mjs` starts it, in a folder that `publish` has laid out.
"""

import contextlib
import marshal
import pickle
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from core import InputError
from explorer.site.engine import FORMULAS, LATER, RESULTS, recall_results
from explorer.site.openings import Openings

Member = tuple[str, bytes]  # a file's name in an archive, and its content


def prepare(folder: str) -> str:
    """Fills `folder`/out from `folder`/packages. Returns what is wrong with a teacher's file, or nothing."""
    work = Path(folder)
    packages, out = work / "packages", work / "out"
    if RESULTS.exists():  # from an earlier publishing
        with contextlib.suppress(EOFError, pickle.UnpicklingError):
            recall_results()
    openings = Openings(out / "openings")
    try:
        openings.prepare()
    except InputError as error:
        return str(error)
    RESULTS.write_bytes(pickle.dumps(openings.results))
    FORMULAS.write_bytes(pickle.dumps(openings.formulas))

    pack_of = {top: pack for pack, tops in LATER.items() for top in tops}
    names = sorted(path.relative_to(packages).as_posix() for path in packages.rglob("*") if path.is_file())
    for pack in ["start", *LATER]:
        chosen = (name for name in names if pack_of.get(name.partition("/")[0], "start") == pack)
        _write(out / f"{pack}.zip", _compiled((name, (packages / name).read_bytes()) for name in chosen))
    with ZipFile(work / "pyodide" / "python_stdlib.zip") as library:
        _write(
            out / "python_stdlib.zip", _compiled((name, library.read(name)) for name in library.namelist())
        )
    return ""


def _compiled(members: Iterable[Member]) -> Iterator[Member]:
    """Compiling is most of a start's time. What no opening has needed stays source, which is smaller."""
    for name, content in members:
        if name.endswith(".py") and name[:-3].removesuffix("/__init__").replace("/", ".") in sys.modules:
            code = compile(content, name, "exec", dont_inherit=True)
            yield f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            yield name, content


def _write(path: Path, members: Iterable[Member]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in members:
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # A ZipInfo has a fixed date.
