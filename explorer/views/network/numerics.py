"""How well the points pin the weights down."""

import numpy as np

from core import InputError
from explorer.datasets.plane import plane_of
from explorer.scene import Scene
from explorer.views.network import model
from explorer.views.parts.words import number


def report(scene: Scene) -> str:
    try:
        network = model.fit_of(scene).model
    except InputError as error:
        return str(error)
    Phi = network.activations(plane_of(scene).X)
    design = np.column_stack([Phi, np.ones(len(Phi))]) if scene.network_bias else Phi
    name = "Φ, with a column of ones for the bias," if scene.network_bias else "Φ"
    size = f"{name} is {len(design):,} × {network.unknowns}, and has rank {network.rank}."
    if network.full_rank:
        verdict = f"Its condition number is {number(np.linalg.cond(design), 2)}."
    elif scene.network_lam:
        verdict = "So the points alone leave a choice, and λ settles the weights."
    else:
        verdict = "So many sets of weights fit equally well, and the shortest is drawn."
    return f"{size} {verdict} The weights' length ‖w‖ is {number(float(np.linalg.norm(network.weights)))}."
