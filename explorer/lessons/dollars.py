"""The formulas in a lesson's text: $x$ within a line, $$x$$ on its own."""

import re
from dataclasses import dataclass

# Pandoc's rule, under which "$5 or $10" is text: no space just inside a dollar, and no digit after the last.
_INLINE = r"\$(?!\s)(?P<inline>(?:\\.|(?!\n\s*\n)[^$\\])+)(?<!\s)\$(?!\d)"
_DISPLAY = r"\$\$(?P<display>(?:\\.|[^$\\])+)\$\$"
_MARKED = re.compile(rf"\\\$|{_DISPLAY}|{_INLINE}", re.DOTALL)


@dataclass(frozen=True)
class Math:
    tex: str
    display: bool = False


def split(text: str) -> list[str | Math]:
    """Plain text and formulas, in order. A backslash before a dollar makes it text."""
    parts: list[str | Math] = []
    end = 0
    for found in _MARKED.finditer(text):
        tex = found["display"] or found["inline"]
        parts += [text[end : found.start()], Math(tex, bool(found["display"])) if tex else "$"]
        end = found.end()
    return [part for part in [*parts, text[end:]] if part]


def escaped(text: str) -> str:
    """What to write for `text` to be shown as it is, with no formula."""
    return text if split(text) == [text] else text.replace("$", r"\$")


def plain(text: str) -> str:
    """For places that typeset nothing: a formula stands as its LaTeX."""
    return "".join(part if isinstance(part, str) else part.tex for part in split(text))
