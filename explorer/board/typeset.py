"""A formula as outlines, which look the same on the board and on an exported slide, and need no font."""

import functools
import threading
import unicodedata
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from explorer.frame.glossary import GLOSSARY

SIZE = 20  # pixels

_one_at_a_time = threading.Lock()  # ziamath reads its font from one open file


@functools.lru_cache(256)
def typeset(tex: str) -> dict[str, Any]:
    """Its bounding box, and for each glyph an SVG path and what the glossary says of it."""
    import ziamath  # Loading its font takes a moment, which scripts that draw no formula are spared.

    with _one_at_a_time:
        ziamath.config.svg2, ziamath.config.precision = False, 2
        formula = ziamath.Latex(tex, size=SIZE, inline=True)
        drawing = formula.svgxml()
    outlines = [_outline(each) for each in drawing]
    letters = list(_letters(formula.node))
    return {
        "box": [float(each) for each in drawing.attrib["viewBox"].split()],
        "size": SIZE,
        "glyphs": list(zip(outlines, map(_meaning, letters, [*letters[1:], ""]), strict=True)),
    }


def _outline(element: Element) -> str:
    if element.tag == "rect":
        return "M{x} {y}h{width}v{height}h-{width}z".format(**element.attrib)
    return element.get("d", "") + "".join(map(_outline, element))


def _letters(node: Any) -> Iterator[str]:
    """One for each thing drawn, in the order of drawing."""
    for child in node.nodes:
        if hasattr(child, "nodes"):
            yield from _letters(child)
        elif (letter := getattr(child, "char", "")) is not None and not letter.isspace():
            yield unicodedata.normalize("NFKC", letter)  # from the mathematical italics


def _meaning(letter: str, following: str) -> str:
    return "" if following == "(" else GLOSSARY.get(letter, "")  # K(x, x′) is a kernel
