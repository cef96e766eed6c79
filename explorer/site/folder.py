"""The folder that the site goes to. Only files that an earlier publishing wrote are replaced or removed."""

import contextlib
import shutil
from collections.abc import Sequence
from pathlib import Path

from core import InputError

RECORD = ".rbf-explorer-site"  # lists the files written, and the links of the teacher's, one a line


def check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a new or an empty folder.")
    if folder.exists() and any(folder.iterdir()) and not (folder / RECORD).is_file():
        raise InputError(
            f"{folder} holds files that this command did not write. Name a new or an empty folder."
        )


def files_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def replace(folder: Path, site: Path, links: Sequence[str] = ()) -> list[str]:
    """Copy `site` there. What the teacher has added since the last time, such as .git or CNAME, stays.

    Returns the links of the last time that are not among these.
    """
    check(folder)
    record, new = folder / RECORD, files_in(site)
    listed = record.read_text("utf-8").splitlines() if record.exists() else []
    # The record could have been edited, so it counts only for files that are really in the folder.
    old = set(listed) & set(files_in(folder))
    for name in new:
        if name not in old and (folder / name).exists():
            raise InputError(f"{folder / name} was not written by this command. Move it away first.")
    folder.mkdir(parents=True, exist_ok=True)
    record.write_text("\n".join(sorted({*listed, *new})), "utf-8")  # true even if the copying is interrupted
    shutil.copytree(site, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for name in old.difference(new):
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with contextlib.suppress(OSError):  # It is not empty.
                (folder / parent).rmdir()
    record.write_text("\n".join([*new, *links]), "utf-8")
    return [line for line in listed if "?" in line and line not in links]
