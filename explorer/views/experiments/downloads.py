"""An experiment's results as CSV. A row that has no numbers says why in its last column."""

import csv
import io
import math
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from core.experiments.contest import Contestant, NetworkSettings, Run
from core.experiments.maps import Cell
from explorer.datasets.plane import plane_of
from explorer.scene import Scene
from explorer.scene.experiments import ModelName
from explorer.views.experiments import contests, sweeps
from explorer.views.experiments.sweeps import Setting

CELL_HEAD = ["model", "N", "seed", "gamma", "K", "C", "E_in", "E_out", "centers", "support_vectors", "status"]
UNFINISHED = "not computed"


def map_table(model: ModelName, scene: Scene) -> str:
    found, N = sweeps.error_map(scene, model), len(plane_of(scene).points)
    found.progress.require_idle()
    cells = zip_longest(found.settings, found.cells)
    return _csv(CELL_HEAD, (_cell_row(model, N, scene.seed, setting, cell) for setting, cell in cells))


def curves_table(scene: Scene) -> str:
    found, N = sweeps.curves(scene), len(plane_of(scene).points)
    found.progress.require_idle()
    rows = []
    for model, cells in found.cells.items():
        gamma, other = sweeps.setting(scene, model)
        for value, cell in zip_longest(found.values, cells):
            at = {"N": N, "gamma": gamma, "K": other, "C": other, found.against: value}
            setting = at["gamma"], at["K" if model == "network" else "C"]
            rows.append(_cell_row(model, at["N"], scene.seed, setting, cell))
    return _csv(CELL_HEAD, rows)


def runs_table(scene: Scene) -> str:
    progress = contests.results(scene)
    progress.require_idle()
    return _runs_csv(scene, progress.items, progress.total)


def spread_table(scene: Scene) -> str:
    progress = contests.boundaries(scene)
    progress.require_idle()
    return _runs_csv(scene, [run for run, _ in progress.items], progress.total)


def _runs_csv(scene: Scene, runs: Sequence[Run], total: int) -> str:
    contest = contests.contest_of(scene)
    head = [f"{side}_{name}" for side in "AB" for name in ("model", "gamma", "K", "C", "E_in", "E_out")]
    rows = []
    for n, run in zip_longest(range(total), runs):
        status = UNFINISHED if run is None else f"discarded for {run.discarded}" if run.discarded else "ok"
        errors = run or Run()
        sample = contest.name, contest.N, contest.noise, contest.sample_seed(n)
        rows.append(
            [n + 1, *sample, *_settings(contest.a), *errors[:2], *_settings(contest.b), *errors[2:4], status]
        )
    return _csv(["run", "data", "N", "noise", "sample_seed", *head, "status"], rows)


def _settings(settings: Contestant) -> list[object]:
    if isinstance(settings, NetworkSettings):
        return ["network", settings.gamma, settings.K, ""]
    return ["svm", settings.gamma, "", settings.C]


def _cell_row(model: ModelName, N: float, seed: int, setting: Setting, cell: Cell | None) -> list[object]:
    gamma, other = setting
    status = UNFINISHED if cell is None else "ok" if cell.converged else "could not be fitted"
    e_in, e_out, size = cell or Cell()
    if model == "network":
        return [model, N, seed, gamma, other, "", e_in, e_out, size, "", status]
    return [model, N, seed, gamma, "", other, e_in, e_out, "", size, status]


def _csv(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    blanked = (["" if isinstance(v, float) and math.isnan(v) else v for v in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows([head, *blanked])
    return text.getvalue()
