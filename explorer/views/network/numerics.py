"""How well the points pin the weights down."""

import numpy as np

from explorer.datasets.plane import plane_of
from explorer.frame import Note
from explorer.scene import Scene
from explorer.views.network import model
from explorer.views.parts.remarks import Remarks
from explorer.views.parts.words import number


def report(scene: Scene) -> list[Note]:
    remarks = Remarks()
    if not (fit := remarks.attempt(model.fit_of, scene)):
        return remarks.notes
    network = fit.model
    Phi = network.activations(plane_of(scene).X)
    design = np.column_stack([Phi, np.ones(len(Phi))]) if scene.network.network_bias else Phi
    name = "Φ, with a column of ones for the bias," if scene.network.network_bias else "Φ"
    size = f"{name} is {len(design):,} × {network.unknowns}, and has rank {network.rank}."
    if network.full_rank:
        verdict = f"Its condition number is {number(np.linalg.cond(design), 2)}."
    elif scene.network.network_lam:
        verdict = "So the points alone leave a choice, and λ settles the weights."
    else:
        verdict = "So many sets of weights fit equally well, and the shortest is drawn."
    length = number(float(np.linalg.norm(network.weights)))
    return [Note(f"{size} {verdict} The weights' length ‖w‖ is {length}.")]
