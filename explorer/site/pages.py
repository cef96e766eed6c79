"""The site's pages, and the board's own files. All pages are one page, which reads its address."""

import json
import shutil
from pathlib import Path
from string import Template
from urllib.parse import quote

from explorer.answers.assets import PLOTLY, WEB, style_sheet
from explorer.answers.saving import MAX_FILE, OPEN, SAVE
from explorer.answers.settings import PAGES, SETTINGS
from explorer.frame.palette import COLORS
from explorer.scene import DEFAULT
from explorer.scene.fields import MAX_POINTS_ON_SITE
from explorer.site.folder import files_in
from explorer.site.runtime import PACKAGE

HOST = WEB / "hosts" / "site"
AT_START = ("pyodide.asm.wasm", "python_stdlib.zip", "start.zip")  # what the progress line counts


def add_board(assets: Path) -> None:
    other_hosts = [each.name for each in HOST.parent.iterdir() if each != HOST]
    unused = shutil.ignore_patterns("styles", "*.css", "*.html", "*.json", "types", "*.d.ts", *other_hosts)
    shutil.copytree(WEB, assets / "board", ignore=unused, copy_function=shutil.copyfile)
    (assets / "board" / "hosts" / "site" / "offline.js").unlink()  # See `write_service_worker`.
    colors = (
        f"--{role}: light-dark({light}, {COLORS['dark'][role]});" for role, light in COLORS["light"].items()
    )
    (assets / "style.css").write_text(f":root {{ {' '.join(colors)} }}\n{style_sheet('site')}", "utf-8")
    shutil.copyfile(PLOTLY, assets / PLOTLY.name)


def write_pages(site: Path, assets: Path) -> None:
    """`assets` is a folder of `site`, whose name changes with its content, so that versions never mix."""
    config = {
        "settings": SETTINGS,
        "defaults": DEFAULT.flat(),
        "files": {"open": OPEN, "save": SAVE, "maxBytes": MAX_FILE},
        "engine": {
            "module": f"{PACKAGE}.engine",
            "bytes": sum((assets / n).stat().st_size for n in AT_START),
        },
    }
    modules = [name for name in files_in(assets / "board") if name != "hosts/site/worker.js"]
    for page in ["", *PAGES]:
        at = f"{'../' if page else ''}{assets.name}"
        text = Template((HOST / "page.html").read_text("utf-8")).substitute(
            assets=at,
            icon=quote((WEB.parent / "pages" / "icon.svg").read_text("utf-8")),
            preloads="\n".join(f'<link rel="modulepreload" href="{at}/board/{name}">' for name in modules),
            config=json.dumps(config).replace("<", "\\u003c"),
            max_points=f"{MAX_POINTS_ON_SITE:,}",
        )
        (site / page).mkdir(exist_ok=True)
        (site / page / "index.html").write_text(text, "utf-8")


def write_service_worker(site: Path, version: str) -> None:
    listed = json.dumps({"version": version, "files": files_in(site)})
    script = f"self.site = {listed};\n\n{(HOST / 'offline.js').read_text('utf-8')}"
    (site / "offline.js").write_text(script, "utf-8")
