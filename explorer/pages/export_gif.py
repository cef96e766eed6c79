"""The pictures that the board has drawn of its steps, joined into an animated GIF."""

import base64
import io
from typing import Any

from PIL import Image

from core import InputError

MAX_FRAMES = 60
MAX_SIDE = 1500  # pixels; the board draws 960×540, and taller if its words need the room
STEP_TIME, END_TIME = 700, 2500  # milliseconds; the pause tells the end from the start


def animation(pictures: Any) -> bytes:
    """`pictures` comes from the browser: a list of PNGs in base64."""
    if not isinstance(pictures, list) or not 1 <= len(pictures) <= MAX_FRAMES:
        raise InputError(f"An animation takes from 1 to {MAX_FRAMES} pictures.")
    try:
        images = [Image.open(io.BytesIO(base64.b64decode(each)), formats=["PNG"]) for each in pictures]
        size = max(image.width for image in images), max(image.height for image in images)
        if max(size) > MAX_SIDE:
            raise InputError(f"A picture of an animation can be at most {MAX_SIDE:,} pixels wide and high.")
        first, *rest = (_indexed(image, size) for image in images)
    except InputError:
        raise
    except (OSError, ValueError, TypeError, SyntaxError, Image.DecompressionBombError):
        raise InputError("A picture of the animation is damaged.") from None
    file = io.BytesIO()
    times = [STEP_TIME] * len(rest) + [END_TIME]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=times, loop=0)
    return file.getvalue()


def _indexed(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """In 256 colours, and filled out to `size` with its background."""
    with image:
        picture = image.convert("RGB")
    sheet = Image.new("RGB", size, picture.getpixel((0, 0)))
    sheet.paste(picture)
    return sheet.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
