"""The notices that go with other people's work on the site."""

import re
import sysconfig
from collections.abc import Iterator, Mapping
from email import message_from_bytes
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from explorer.site.fetch import PYODIDE, Pin

_NOTICE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)[^/]*$", re.IGNORECASE)

OPENING = f"""\
This site holds the following work by others. It is unchanged, except that files it has no use for are left
out, and Python's source is compiled.

Pyodide {PYODIDE.version}: Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/
Its source, with the notices of the libraries built into it: https://github.com/pyodide/pyodide
It holds Python (Python Software Foundation License, https://docs.python.org/3/license.html)
and Emscripten's runtime (MIT License, https://github.com/emscripten-core/emscripten).

python-flint holds FLINT, GMP and MPFR, under the GNU Lesser General Public License. They are separate
shared libraries in flint.zip, where they can be replaced. Their source: https://flintlib.org,
https://gmplib.org and https://www.mpfr.org

gifenc, by Matt DesLauriers: MIT License, whose text heads the file board/vendor/gifenc.js

ziamath holds the font STIX Two Math, from which the formulas are drawn: SIL Open Font License 1.1,
https://github.com/stipub/stixfonts
"""


def notices(fetched: Mapping[Pin, Path]) -> str:
    wheels = (each for pin, path in fetched.items() if pin != PYODIDE for each in _of_wheel(pin, path))
    sections = [*_of_python(), *_of_plotly(), *wheels]
    return OPENING + "".join(f"\n\n==== {title} ====\n\n{text.strip()}\n" for title, text in sections)


def _of_python() -> Iterator[tuple[str, str]]:
    """Pyodide's archive has no copy, but most installations of Python do."""
    for path in Path(sysconfig.get_path("stdlib")).glob("LICENSE.txt"):
        yield "Python", path.read_text("utf-8")


def _of_plotly() -> Iterator[tuple[str, str]]:
    for file in distribution("plotly").files or ():
        if ".dist-info" in file.parts[0] and _NOTICE.search(file.name):
            yield "Plotly, for plotly.min.js", file.read_text("utf-8")


def _of_wheel(pin: Pin, path: Path) -> Iterator[tuple[str, str]]:
    with ZipFile(path) as wheel:
        about = [name for name in wheel.namelist() if ".dist-info/" in name]
        texts = [name for name in about if _NOTICE.search(name)]
        for name in texts:
            yield (
                f"{pin.name} {pin.version}: {name.partition('/')[2]}",
                wheel.read(name).decode(errors="replace"),
            )
        if not texts:
            metadata = message_from_bytes(wheel.read(next(n for n in about if n.endswith("/METADATA"))))
            yield f"{pin.name} {pin.version}", f"{metadata['License']} License. By {metadata['Author']}."
