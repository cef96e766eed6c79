"""Writes the static site."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from explorer.site import folder, licences, pages, runtime, teacher
from explorer.site.fetch import fetch


def publish(target: Path, files: Sequence[Path] = ()) -> None:
    """`files` are a teacher's lessons and scenes. After an InputError, `target` is as it was."""
    folder.check(target)
    course = teacher.read_files(files)
    fetched = fetch()
    print("Computing the opening pictures. The first time, this takes a minute or two…", flush=True)
    with TemporaryDirectory() as scratch:
        assets = runtime.build(Path(scratch), fetched, {file.name: file.content for file in course})
        pages.add_board(assets)
        site = Path(scratch, "site")
        site.mkdir()
        pages.write_pages(site, assets.rename(site / f"files-{_digest(assets)}"))
        (site / "licences.txt").write_text(licences.notices(fetched), "utf-8-sig")
        pages.write_service_worker(site, _digest(site))
        (site / ".nojekyll").touch()  # GitHub Pages then serves the files as they are.
        folder.replace(target, site)
    print(f"The site is in {target}. To try it: python3 -m http.server --bind 127.0.0.1 --directory {target}")
    for file in course:
        print(f"  {file.link}")


def _digest(tree: Path) -> str:
    digest = hashlib.blake2b(digest_size=5)
    for name in folder.files_in(tree):
        digest.update(name.encode() + (tree / name).read_bytes())
    return digest.hexdigest()
