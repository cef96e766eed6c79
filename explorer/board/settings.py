"""What the board must know before its first message."""

from typing import NotRequired, TypedDict

from explorer.files.links import LEFT_OUT, MAX_LINK
from explorer.frame.glossary import GLOSSARY, LIGHTS
from explorer.frame.palette import COLORS, Theme
from explorer.views import VIEWS


class Settings(TypedDict):
    glossary: dict[str, str]
    lights: dict[str, str]  # for a symbol's meaning, the layers that it lights up
    colors: dict[Theme, dict[str, str]]
    views: list[str]
    maxLink: int
    leftOut: str
    classroom: NotRequired[str]  # the server's address on the local network


_SETTINGS: Settings = {
    "glossary": GLOSSARY,
    "lights": {GLOSSARY[symbol]: layers for symbol, layers in LIGHTS.items()},
    "colors": COLORS,
    "views": list(VIEWS),
    "maxLink": MAX_LINK,
    "leftOut": LEFT_OUT,
}
SETTINGS = dict(_SETTINGS)
