import base64
import io

import pytest
from PIL import Image, ImageSequence

from core import InputError
from explorer.pages.export_gif import MAX_FRAMES, animation


def png(color, size=(40, 30)):
    file = io.BytesIO()
    Image.new("RGB", size, color).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


def test_the_pictures_keep_their_order_and_the_last_one_lingers():
    gif = Image.open(io.BytesIO(animation([png("red"), png("blue", (40, 50)), png("white")])))
    frames = [(f.convert("RGB").getpixel((5, 45)), f.info["duration"]) for f in ImageSequence.Iterator(gif)]
    assert frames == [((255, 0, 0), 700), ((0, 0, 255), 700), ((255, 255, 255), 2500)]


@pytest.mark.parametrize(
    "pictures", [None, [], [png("red")] * (MAX_FRAMES + 1), [png("red")[:60]], [7], [png("red", (2000, 1))]]
)
def test_anything_else_is_refused(pictures):
    with pytest.raises(InputError, match="animation"):
        animation(pictures)
