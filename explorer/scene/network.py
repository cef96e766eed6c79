"""The settings of the Network view."""

from typing import Annotated

from pydantic import Field

from explorer.scene.fields import MAX_K, Fields, Gamma, Ridge, Seed, titled


class NetworkSettings(Fields):
    network_bias: bool = titled("Bias", True)
    network_lam: Ridge = titled("λ", 0.0)

    # Where learning begins; None is a narrow bump, in the data's units.
    gamma_start: Gamma | None = titled("The starting γ", None)
    gamma_per_center: bool = titled("One γ for each center", False)

    unit: Annotated[int, Field(ge=1, le=MAX_K)] = titled("Unit", 1)  # the one on show, counted from 1
    neural_seed: Seed = titled("The neural network's seed", 0)
