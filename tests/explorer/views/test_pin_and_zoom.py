import numpy as np
import pytest

from explorer import views
from explorer.scene import DEFAULT

MIDDLE = (-0.6, 0.6, -0.6, 0.6)


@pytest.mark.parametrize(("then", "now"), [(MIDDLE, None), (None, MIDDLE)], ids=["fit", "zoom in"])
@pytest.mark.parametrize("model", ["svm", "network"])
def test_a_pinned_boundary_is_traced_on_the_part_on_show(then, now, model):
    scene = DEFAULT.edited({"zoom": now, "pin": DEFAULT.edited({"zoom": then})})
    layers = {layer.name: layer for layer in views.frame(scene, draft=True).panels[0].layers}
    assert len(layers[f"{model}-boundary"].xy)
    np.testing.assert_allclose(layers[f"pinned-{model}"].xy, layers[f"{model}-boundary"].xy)
