"""The settings of the two models, which all views share."""

from typing import Literal

from core.classes import Scheme
from explorer.scene.fields import (
    CenterCount,
    Fields,
    Gamma,
    KernelName,
    Penalty,
    Seed,
    titled,
)

Init = Literal["points", "uniform", "k-means++", "partition"]


class ModelSettings(Fields):
    gamma: Gamma = titled("γ", 1.5)
    K: CenterCount = titled("K", 9)
    C: Penalty | None = titled("C", 100.0)  # None is the hard margin
    C_soft: Penalty = titled("The soft margin's C", 100.0)  # the C to go back to from the hard margin
    exact: bool = titled("A center on every point", False)
    svm_kernel: KernelName | None = titled("Kernel", None)  # None leaves each tab its usual one
    scheme: Scheme = titled("The SVM's scheme", "one-vs-rest")  # for more than two classes

    init: Init = titled("Starts", "points")
    start_seed: Seed = titled("The starts' seed", 0)
