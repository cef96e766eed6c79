"""The site's files as plain scripts, each named by its content. `web/hosts/site/start.js` reads them.

A page may run a script from anywhere, but cannot count on fetching or importing from another origin. Canvas
redirects uploaded files to one, and to a sandboxed frame every address is one.
"""

import base64
import gzip
import hashlib
from pathlib import Path

FOLDER = "files"


def compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def add(site: Path, name: str, script: bytes) -> str:
    """Returns its address from the site's root, where its digest takes the place of the * in `name`."""
    address = f"{FOLDER}/{name.replace('*', hashlib.blake2b(script, digest_size=5).hexdigest())}"
    (site / address).parent.mkdir(parents=True, exist_ok=True)
    (site / address).write_bytes(script)
    return address


def add_data(site: Path, name: str, gzipped: bytes) -> str:
    return add(site, f"{name}-*.js", b'document.currentScript.gzipped = "%s";\n' % base64.b64encode(gzipped))
