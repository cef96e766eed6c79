"""What the Compare view shows."""

from typing import Annotated, Literal

from pydantic import Field

from explorer.scene.fields import CenterCount, Centers, Fields, Gamma, titled


class CompareFields(Fields):
    show_margins: bool = titled("The margins' switch", False)
    show_truth: bool = titled("The true boundary's switch", False)
    show_disagreement: bool = titled("The disagreement's switch", False)
    show_test: bool = titled("The test points' switch", False)
    show_pair: bool = titled("The pair's switch", False)  # `class_pair` in place of all the classes
    background: Literal["regions", "network", "svm"] = titled("Background", "regions")

    gamma_curve: Gamma = titled("γ", 20.0)
    K_curve: CenterCount = titled("K", 9)
    # The first bumps, as dragged; only their x counts. Lloyd's algorithm supplies the rest.
    curve_centers: Centers = titled("The bumps' places", ())
    # These two are in the units of y. None suits them to the points.
    C_curve: Annotated[float, Field(ge=1e-24, le=1e24)] | None = titled("C", None)
    epsilon: Annotated[float, Field(ge=0, le=1e24)] | None = titled("ε", None)
