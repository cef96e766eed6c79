"""The files that a Scene can be saved as, and the words that go with them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from explorer.files.results import Results
from explorer.files.results.contents import contents
from explorer.files.results.script import write_script
from explorer.files.results.sheets import centers_csv, points_csv
from explorer.files.scenes import write_scene
from explorer.scene import Scene
from explorer.views.parts.words import counted
from explorer.views.results import results_of


@dataclass(frozen=True)
class File:
    label: str
    name: str
    write: Callable[[], str | bytes]
    offered: bool = True


@dataclass(frozen=True)
class Offer:
    """One row of Save and share."""

    title: str
    files: tuple[File, ...]
    text: str
    remarks: tuple[str, ...] = ()  # what is missing or doubtful


def scene_offer(scene: Scene) -> Offer:
    file = File("Scene file", f"rbf-{scene.view}.json", partial(write_scene, scene))
    return Offer("Scene", (file,), "Every point and setting. “Open a file” brings it back.")


def results_offer(scene: Scene) -> Offer:
    if not (results := results_of(scene)):
        return Offer("Results", (), "This picture has no results to save as CSV or as a script.")
    held, name = bool(contents(results)), f"rbf-{scene.view}"
    files = (
        File("Points, CSV", f"{name}-points.csv", partial(points_csv, results), len(results.points.xy) > 0),
        File("Centers, CSV", f"{name}-centers.csv", partial(centers_csv, results), held),
        File("Python script", f"rbf_{scene.view}.py", partial(write_script, results), held),
    )
    return Offer("Results", files, _summary(results), results.remarks)


def _summary(results: Results) -> str:
    rows = counted(len(results.points.xy), "point")
    if len(results.points.test_xy):
        rows += f" and {counted(len(results.points.test_xy), 'test point')}"
    listed = "".join(f"\n• {each}" for each in contents(results))
    return f"These hold {rows}, and:{listed}" if listed else f"Here there are {rows}, and no model to save."
