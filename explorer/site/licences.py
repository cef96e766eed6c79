"""The notices that go with other people's work on the site."""

import sysconfig
from collections.abc import Mapping
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from explorer.site.fetch import PYODIDE, Pin

NOTICES = ("LICENSE", "LICENCE", "COPYING", "NOTICE")  # in the names of such files

OPENING = f"""\
This site holds the following work by others. It is unchanged, except that files it has no use for are left
out, and Python's source is compiled.

Pyodide {PYODIDE.version}: Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/
Its source, with the notices of the libraries built into it: https://github.com/pyodide/pyodide
It holds Python (Python Software Foundation License, https://docs.python.org/3/license.html)
and Emscripten's runtime (MIT License, https://github.com/emscripten-core/emscripten).

python-flint holds FLINT, GMP and MPFR, under the GNU Lesser General Public License. They are separate
shared libraries in the archive that files/flint.zip-*.js holds, gzipped and in Base64, where they can be
replaced. Their source: https://flintlib.org, https://gmplib.org and https://www.mpfr.org

Plotly draws the charts, as plotly.min.js.

gifenc, by Matt DesLauriers: MIT License, whose text heads its source in files/board-*.js

The font Source Sans 3, by Adobe: SIL Open Font License 1.1, https://github.com/adobe-fonts/source-sans

Preact, by Jason Miller: MIT License, whose text heads its source in files/board-*.js

ziamath holds the font STIX Two Math, from which the formulas are drawn: SIL Open Font License 1.1,
https://github.com/stipub/stixfonts
"""


def notices(fetched: Mapping[Pin, Path]) -> str:
    # Pyodide's archive has no copy of Python's licence, but most installations do.
    library = Path(sysconfig.get_path("stdlib"))
    sections = [("Python", path.read_text("utf-8")) for path in library.glob("LICENSE.txt")]
    wheels = distributions(path=[str(path) for pin, path in fetched.items() if pin != PYODIDE])
    sections += [each for package in (distribution("plotly"), *wheels) for each in _notices_of(package)]
    return OPENING + "".join(f"\n\n==== {title} ====\n\n{text.strip()}\n" for title, text in sections)


def _notices_of(package: Distribution) -> list[tuple[str, str]]:
    title, metadata = f"{package.name.replace('_', '-')} {package.version}", package.metadata
    texts = [
        (f"{title}: {Path(*file.parts[1:]).as_posix()}", file.read_text("utf-8"))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and any(word in file.name.upper() for word in NOTICES)
    ]
    return texts or [(title, f"{metadata['License']} License. By {metadata['Author']}.")]
