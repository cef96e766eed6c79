"""What the Compare view shows."""

from typing import Literal

from explorer.scene.fields import CenterCount, Fields, Gamma, titled


class CompareSettings(Fields):
    show_margins: bool = titled("The margins' switch", False)
    show_truth: bool = titled("The true boundary's switch", False)
    show_disagreement: bool = titled("The disagreement's switch", False)
    show_test: bool = titled("The test points' switch", False)
    background: Literal["regions", "network", "svm"] = titled("Background", "regions")
    bumps_of: Literal["none", "network", "svm"] = titled("Bumps", "none")

    gamma_curve: Gamma = titled("γ", 20.0)
    K_curve: CenterCount = titled("K", 9)
