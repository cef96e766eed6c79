"""The built-in table: three species of iris, and four measurements of each flower."""

import functools
from pathlib import Path

import numpy as np

from explorer.datasets.table import keep
from explorer.scene.kept import KeptTable
from explorer.scene.table import TableChoice

COLUMNS = ("sepal length (cm)", "sepal width (cm)", "petal length (cm)", "petal width (cm)")
SPECIES = ("setosa", "versicolor", "virginica")


@functools.cache
def table() -> KeptTable:
    values = np.loadtxt(Path(__file__).with_name("irises.txt")).reshape(len(COLUMNS), -1) / 10
    codes = np.repeat(range(len(SPECIES)), values.shape[1] // len(SPECIES))
    return keep("", dict(zip(COLUMNS, values, strict=True)), {"species": (codes, SPECIES)})


def first_choice(seed: int) -> TableChoice:
    """The one that the recipe shows."""
    return TableChoice(x=COLUMNS[2], y=COLUMNS[3], label="species", seed=seed, standardise=False)
