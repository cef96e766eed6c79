import io

import pytest
from PIL import Image, ImageSequence

pytestmark = pytest.mark.slow

# Three steps, of which the second has so many words that its slide grows taller.
ANIMATE = """async ({ store }) => {
  const { animation } = await import("/board/export/animation.js");
  const captions = ["First", "word ".repeat(300), "Last"];
  const ask = async ({ scene }) => ({ frame: { ...store.state.frame, caption: captions[scene.step] } });
  const gif = await animation({ host: { ask }, store }, { count: 3, field: "step" }, () => {});
  return [...new Uint8Array(await gif.arrayBuffer())];
}"""


@pytest.mark.bare
def test_a_gif_keeps_its_order_lingers_at_the_end_and_is_as_tall_as_its_tallest_slide(board):
    gif = Image.open(io.BytesIO(bytes(board.open().root.evaluate(ANIMATE))))
    assert (gif.width, gif.info["loop"]) == (960, 0)
    below = (0, 540, 960, gif.height)
    frames = [
        (each.info["duration"], each.convert("L").crop(below).getextrema() == (255, 255))
        for each in ImageSequence.Iterator(gif)
    ]
    assert frames == [(700, True), (700, False), (2500, True)]
