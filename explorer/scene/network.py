"""The settings of the Network view."""

from typing import Annotated

from pydantic import Field

from explorer.scene.fields import MAX_K, Centers, Fields, Gamma, Ridge, Seed


class NetworkFields(Fields):
    centers: Centers = ()  # the first centers, as dragged; Lloyd's algorithm supplies the rest
    network_bias: bool = True
    network_lam: Ridge = 0.0

    gamma_start: Gamma | None = None  # where learning begins; None is a narrow bump, in the data's units
    gamma_per_center: bool = False

    unit: Annotated[int, Field(ge=1, le=MAX_K)] = 1  # the one on show, counted from 1
    neural_seed: Seed = 0
