"""Labels and messages that a newcomer could misread."""

import numpy as np
import pytest

from explorer import views
from explorer.answers.saving import offers
from explorer.scene import DEFAULT


@pytest.mark.parametrize("degrees", range(0, 360, 30))
def test_the_label_of_r_stays_clear_of_the_line_and_over_the_points(degrees):
    along = np.array([np.cos(turn := np.radians(degrees)), np.sin(turn)])
    normal = np.array([-along[1], along[0]])
    fields = {"points": np.array([0.01 * normal, -0.5 * normal]), "labels": [1, -1]}
    scene = DEFAULT.edited({"view": "margins", **fields, "line_ends": np.array([along, -along]) / 2})
    layers = {each.name: each for each in views.frame(scene).panels[0].layers}
    label, names = layers["r-label"], list(layers)
    width, half_height = 80 if label.anchor == "start" else -80, label.size / 2  # pixels
    corners = np.array([(x, y) for x in (0, width) for y in (-half_height, half_height)])
    assert label.xy[0] @ normal > 0
    assert ((corners + label.offset) * (1, -1) @ normal).min() > 3
    assert names.index("r-label") > names.index("points")


@pytest.mark.parametrize(
    ("view", "words"), [("experiments", "test rows are left out"), ("margins", "two classes on show")]
)
def test_rows_that_are_left_out_on_purpose_are_no_warning(view, words):
    scene = DEFAULT.edited({"view": view, "tab": "soft", "data": "irises"})
    results = offers(scene)["offers"][1]
    assert words in results["text"]
    assert not any(words in remark for remark in results["remarks"])
