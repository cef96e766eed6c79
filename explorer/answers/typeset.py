"""A formula as outlines, which look the same on the board and on an exported slide, and need no font."""

import threading
import unicodedata
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from explorer.answers.answer_types import Outlines
from explorer.compute import cache
from explorer.frame.glossary import GLOSSARY

SIZE = 20  # pixels

PREPARED: dict[str, Outlines] = {}  # by LaTeX. The static site sets most formulas when it is published.

_font_lock = threading.Lock()  # ziamath reads its font from one open file


def typeset(tex: str) -> Outlines:
    """Its bounding box, and for each glyph an SVG path and what the glossary says of it."""
    return PREPARED.get(tex) or cache.computed((_typeset, tex), cache.DOCUMENTS)


def _typeset(tex: str) -> Outlines:
    # Loading its font takes a moment, which scripts that draw no formula are spared.
    from ziamath.config import config
    from ziamath.zmath import Latex

    with _font_lock:
        config.svg2, config.precision = False, 2
        formula = Latex(tex, size=SIZE, inline=True)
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
    """One for each thing drawn, in the order of drawing, and upright where it was in italics."""
    for child in node.nodes:
        yield from _letters(child)
    if not node.nodes:
        node.draw(0, 0, drawn := Element("g"))  # A space draws nothing.
        yield from [unicodedata.normalize("NFKC", getattr(node, "char", ""))] * len(drawn)


def _meaning(letter: str, following: str) -> str:
    return "" if following == "(" else GLOSSARY.get(letter, "")  # K(x, x′) is a kernel
