"""Writes the static site."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from explorer.site import folder, licences, pages, runtime, teacher
from explorer.site.fetch import fetch


def publish(target: Path, files: Sequence[Path] = ()) -> None:
    """`files` are a teacher's lessons, scenes and tables. After an InputError, `target` is as it was."""
    folder.check(target)
    course = teacher.read_files(files)
    fetched = fetch()
    built = runtime.build(fetched, {file.name: file.content for file in course})
    with TemporaryDirectory() as scratch:
        site = Path(scratch)
        (site / "licences.txt").write_text(licences.notices(fetched), "utf-8-sig")
        pages.write_site(site, built, [file.link for file in course if file.name.endswith(".table")])
        (site / ".nojekyll").touch()  # GitHub Pages then serves the files as they are.
        gone = folder.replace(target, site, [file.link for file in course])
    print(f"The site is in {target}. To try it: python3 -m http.server --bind 127.0.0.1 --directory {target}")
    for file in course:
        print(f"  {file.link}")
    for link in gone:
        print(f"Taken down, since its file was not named this time: {link}")
