"""The board's JavaScript as one module, and its CSS as one sheet.

A front end loads a widget from a blob, where relative imports fail. So the module carries the others as text,
and `hosts/notebook/loader.js` makes a blob of each.
"""

import functools
import hashlib
import json

from explorer.answers.assets import WEB, style_sheet

HOST = WEB / "hosts" / "notebook"


@functools.cache
def module() -> str:
    paths = sorted({*WEB.rglob("*.js")} - {*WEB.glob("hosts/*/*.js")} | {*HOST.glob("*.js")})
    modules = {f"/{path.relative_to(WEB).as_posix()}": path.read_text("utf-8") for path in paths}
    bundle = json.dumps({"modules": modules, "css": style_sheet("notebook")})
    digest = hashlib.blake2b(bundle.encode(), digest_size=8).hexdigest()
    return f'{(HOST / "loader.js").read_text("utf-8")}\nexport default () => load("{digest}", {bundle});\n'
