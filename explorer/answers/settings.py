"""What the board must know before its first message."""

from typing import NotRequired, TypedDict

from explorer.files.links import LEFT_OUT, MAX_LINK
from explorer.frame.glossary import GLOSSARY, LIGHTS
from explorer.frame.palette import COLORS, Theme
from explorer.lessons.migrations import FORMER_NAMES
from explorer.views import VIEWS
from explorer.views.sharing import FIELDS_OF_LIST, PointList, list_of

PAGES = {name: view.title for name, view in VIEWS.items()} | {"lessons": "Lessons"}


class Settings(TypedDict):
    glossary: dict[str, str]
    lights: dict[str, str]  # for a symbol's meaning, the layers that it lights up
    colors: dict[Theme, dict[str, str]]
    pages: dict[str, str]  # the navigation: each page's title, by its name in addresses
    maxLink: int
    leftOut: str
    fieldsOfList: dict[PointList, list[str]]
    listOfTab: dict[str, PointList]  # by "view/tab"
    formerNames: dict[str, list[str]]  # of controls
    classroom: NotRequired[str]  # the server's address on the local network


_SETTINGS: Settings = {
    "glossary": GLOSSARY,
    "lights": {GLOSSARY[symbol]: layers for symbol, layers in LIGHTS.items()},
    "colors": COLORS,
    "pages": PAGES,
    "maxLink": MAX_LINK,
    "leftOut": LEFT_OUT,
    "fieldsOfList": FIELDS_OF_LIST,
    "formerNames": FORMER_NAMES,
    "listOfTab": {
        f"{name}/{tab}": shown
        for name, view in VIEWS.items()
        for tab in ("", *view)
        if (shown := list_of(name, tab or next(iter(view))))
    },
}
SETTINGS = dict(_SETTINGS)
