"""An experiment's results as CSV. A row that has no numbers says why in its last column."""

import csv
import io
import math
from collections.abc import Iterable, Sequence
from itertools import chain, product, zip_longest

from core import Gaussian
from core.experiments.contest import Contestant, NetworkSettings, Run
from core.experiments.maps import Cell, wins
from explorer.datasets.plane import plane_of
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments import contests, grids, sweeps, testing

CELL_HEAD = ["model", "N", "seed", "gamma", "K", "C", "E_in", "E_out", "centers", "support_vectors"]
UNFINISHED = "not computed"

Row = dict[str, object]


def sweep_table(scene: Scene) -> str:
    """A column that is not one of the usual ones is there only if a row has it."""
    found = sweeps.Sweep(scene)
    found.progress.require_idle()
    rows = [row for model in found.models for row in _cell_rows(found, model)]
    head = sorted(dict.fromkeys(chain(CELL_HEAD, *rows)), key=lambda name: name == "status")
    return _csv(head, ([row.get(name, "") for name in head] for row in rows))


def runs_table(scene: Scene) -> str:
    contest, progress = contests.contest_of(scene), contests.results(scene)
    progress.require_idle()
    head = [f"{side}_{name}" for side in "AB" for name in ("model", "gamma", "K", "C", "E_in", "E_out")]
    a, b, rows = _settings(contest.a), _settings(contest.b), []
    for n, run in zip_longest(range(progress.total), progress.items):
        status = UNFINISHED if run is None else f"discarded for {run.discarded}" if run.discarded else "ok"
        errors = run or Run()
        sample = contest.name, contest.N, contest.noise, contest.sample_seed(n)
        rows.append([n + 1, *sample, *a, *errors[:2], *b, *errors[2:4], status])
    return _csv(["run", "data", "N", "noise", "sample_seed", *head, "status"], rows)


def _settings(settings: Contestant) -> list[object]:
    if isinstance(settings, NetworkSettings):
        return ["network", settings.gamma, settings.K, ""]
    if isinstance(settings.kernel, Gaussian):
        return ["svm", settings.kernel.gamma, "", settings.C]
    return [f"svm ({contests.kernel_words(settings.kernel)})", "", "", settings.C]


def _cell_rows(found: sweeps.Sweep, model: ModelName) -> list[Row]:
    sizes = found.axes[0].values if found.against == "N" else [0]  # each row's N, where that varies
    scene, won = found.scene, wins(found.runs[model])
    rows: list[Row] = []
    for (setting, N), cell in zip_longest(product(found.settings(model), sizes), found.cells[model]):
        e_in, e_out, size = cell or Cell()
        row: Row = {"model": model, "N": N or len(found.plane.points), "seed": scene.data.seed}
        row |= {name: at for name, at in zip(found.methods[model].fields, setting, strict=True) if name}
        if "gamma" not in row:
            row["kernel"] = found.kernel
        elif scene.experiments.grid_in == "sigma":
            row["sigma"] = grids.sigma(setting[0])
        row |= {"E_in": e_in, "centers" if model == "network" else "support_vectors": size}
        row["E_val" if found.validation else "E_out"] = e_out
        if found.repeats > 1:
            row["wins"] = won[len(rows)]
        elif found.validation and found.validation.folds and (N or not rows):
            plane = plane_of(sweeps.with_points(scene, int(N))) if N else found.plane
            row["folds"] = " ".join(map(str, found.validation.split(plane)))
        status = UNFINISHED if cell is None else "ok" if cell.converged else "could not be fitted"
        rows.append(row | {"status": status})
    if model in (tested := testing.errors(found)):
        rows[found.best[model]]["E_out"] = tested[model]
    return rows


def _csv(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    blanked = (["" if isinstance(v, float) and math.isnan(v) else v for v in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows([head, *blanked])
    return text.getvalue()
