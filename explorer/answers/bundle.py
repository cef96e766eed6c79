"""The board's JavaScript and CSS as one module, for the notebook and the site.

Both load it from a blob, where relative imports fail. So the module carries the others as text, and
`hosts/loader.js` makes a blob of each.
"""

import hashlib
import json

from explorer.answers.assets import WEB, style_sheet

HOSTS = WEB / "hosts"


def module(host: str) -> str:
    """Its default export calls `start` in the host's main.js."""
    paths = sorted({*WEB.rglob("*.js")} - {*HOSTS.rglob("*.js")} | {*HOSTS.glob(f"{host}/*.js")})
    modules = {f"/{path.relative_to(WEB).as_posix()}": path.read_text("utf-8") for path in paths}
    bundle = json.dumps({"modules": modules, "host": host, "css": style_sheet(host)})
    digest = hashlib.blake2b(bundle.encode(), digest_size=8).hexdigest()
    return f'{(HOSTS / "loader.js").read_text("utf-8")}\nexport default () => load("{digest}", {bundle});\n'
