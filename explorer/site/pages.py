"""The site's pages, and what they load. All pages are one page, which reads its address.

A host may keep an old page for long, so a page names only site.js, which it asks for anew each time.
"""

import gzip
import json
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from urllib.parse import quote

from explorer.answers import bundle
from explorer.answers.assets import PLOTLY, WEB
from explorer.answers.saving import MAX_FILE, OPEN, SAVE
from explorer.answers.settings import PAGES, SETTINGS
from explorer.scene import DEFAULT
from explorer.scene.fields import MAX_POINTS_ON_SITE
from explorer.site.folder import files_in
from explorer.site.openings import INDEX
from explorer.site.runtime import PACKAGE
from explorer.site.scripts import add, add_data, compressed

HOST = WEB / "hosts" / "site"


def write_site(site: Path, built: Mapping[str, bytes], tables: list[str]) -> None:
    """`built` is from `runtime`, and `tables` are links. What `site` holds already is kept offline too."""
    config = {
        "settings": SETTINGS,
        "defaults": DEFAULT.flat(),
        "maxPoints": f"{MAX_POINTS_ON_SITE:,}",
        "files": {"open": OPEN, "save": SAVE, "maxBytes": MAX_FILE, "tables": tables},
        "engine": {
            "worker": (HOST / "worker.js").read_text("utf-8"),
            "module": f"{PACKAGE}.engine",
            "packs": [name for name in built if name.startswith(("libraries", "explorer", "course"))],
        },
        "openings": json.loads(gzip.decompress(built[INDEX])),
        "addresses": {name: add_data(site, name, built[name]) for name in built if name != INDEX},
        "plotly": add(site, f"plotly-*/{PLOTLY.name}", PLOTLY.read_bytes()),
    }
    first = {"board": bundle.module("site").encode(), "config": json.dumps(config).encode(), "font": _font()}
    start = _script("start.js", {name: add_data(site, name, compressed(first[name])) for name in first})
    (site / "site.js").write_bytes(start)
    _write_pages(site)
    kept_start = add(site, "site-*.js", start)
    (site / "offline.js").write_bytes(_script("offline.js", {"start": kept_start, "files": files_in(site)}))


def _font() -> bytes:
    """The app's, for which the board is laid out. Without it, the browser takes the system's."""
    fonts = Path(str(distribution("streamlit").locate_file("streamlit/static"))).rglob(
        "SourceSans*Upright*.woff2"
    )
    return next((font.read_bytes() for font in fonts), b"")


def _script(name: str, site: object) -> bytes:
    return f"self.site = {json.dumps(site)};\n\n{(HOST / name).read_text('utf-8')}".encode()


def _write_pages(site: Path) -> None:
    template = Template((HOST / "page.html").read_text("utf-8"))
    icon = quote((WEB.parent / "pages" / "icon.svg").read_text("utf-8"))
    for page in ["", *PAGES]:
        (site / page).mkdir(exist_ok=True)
        (site / page / "index.html").write_text(template.substitute(icon=icon, root=page and "../"), "utf-8")
