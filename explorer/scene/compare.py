"""What the Compare view shows."""

from typing import Literal

from explorer.scene.fields import Fields, titled


class CompareFields(Fields):
    show_margins: bool = titled("The margins' switch", False)
    show_truth: bool = titled("The true boundary's switch", False)
    show_disagreement: bool = titled("The disagreement's switch", False)
    show_test: bool = titled("The test points' switch", False)
    show_pair: bool = titled("The pair's switch", False)  # `class_pair` in place of all the classes
    background: Literal["regions", "network", "svm"] = titled("Background", "regions")
