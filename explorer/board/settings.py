"""What the board must know before its first message."""

from explorer.files.links import LEFT_OUT, MAX_LINK
from explorer.frame.glossary import GLOSSARY, LIGHTS
from explorer.frame.palette import COLORS
from explorer.views import VIEWS

SETTINGS = {
    "glossary": GLOSSARY,
    "lights": {GLOSSARY[symbol]: layers for symbol, layers in LIGHTS.items()},
    "colors": COLORS,
    "views": list(VIEWS),
    "maxLink": MAX_LINK,
    "leftOut": LEFT_OUT,
}
