"""What the Compare view shows."""

from typing import Literal

from explorer.scene.fields import Fields


class CompareFields(Fields):
    show_margins: bool = False
    show_truth: bool = False
    show_disagreement: bool = False
    background: Literal["regions", "network", "svm"] = "regions"
