"""Open and Save, for every host: their words, the files that a Scene is saved as, and the way back."""

import base64
from collections.abc import Callable

from core import InputError
from explorer.answers.answer_types import Offer, OfferedFile, SaveAnswer, SceneAnswer
from explorer.files.results import Results
from explorer.files.results.contents import contents
from explorer.files.results.script import write_script
from explorer.files.results.sheets import centers_csv, points_csv
from explorer.files.scenes import is_scene, read_scene, write_scene
from explorer.scene import Scene
from explorer.views.parts.words import counted
from explorer.views.results import results_of

OPEN, SAVE = "Open a file", "Save and share"
MAX_FILE = 1_400_000  # bytes of a scene file: in base64, they fit a message
NO_SCENE = "This is no scene file. A lesson opens under Lessons, and a table only in the app, rbf-explorer."
NO_RESULTS = "This picture has no results to save as CSV or as a script."


def opened(file: str, name: str = "") -> SceneAnswer:
    """`file` is in base64. The answer has every field, so that it replaces the whole Scene."""
    try:
        data = base64.b64decode(file, validate=True)
    except ValueError:
        raise InputError("A message's “file” must be in base64.") from None
    if not is_scene(data, name):
        raise InputError(NO_SCENE)
    if len(data) > MAX_FILE:
        raise InputError(f"A scene file can hold at most {MAX_FILE:,} bytes here.")
    return {"scene": read_scene(data).flat()}


def offers(scene: Scene) -> SaveAnswer:
    """The files come with the words on what they hold, so the two cannot disagree."""
    file = _file("Scene file", f"rbf-{scene.view}.json", lambda: write_scene(scene).encode())
    text = f"Every point and setting. “{OPEN}” brings it back."
    return {"offers": [Offer(title="Scene", files=[file], text=text, remarks=()), _results(scene)]}


def _file(label: str, name: str, write: Callable[[], bytes], offered: bool = True) -> OfferedFile:
    return {"label": label, "name": name, "offered": offered, "data": write if offered else bytes}


def _results(scene: Scene) -> Offer:
    if not (results := results_of(scene)):
        return Offer(title="Results", files=[], text=NO_RESULTS, remarks=())
    name, has_points, has_models = f"rbf-{scene.view}", len(results.points.xy) > 0, bool(contents(results))
    files = [
        _file("Points, CSV", f"{name}-points.csv", lambda: points_csv(results), has_points),
        _file("Centers, CSV", f"{name}-centers.csv", lambda: centers_csv(results), has_models),
        _file("Python script", f"rbf_{scene.view}.py", lambda: write_script(results).encode(), has_models),
    ]
    text = "\n".join([_summary(results), *results.scope])
    return Offer(title="Results", files=files, text=text, remarks=results.remarks)


def _summary(results: Results) -> str:
    rows = counted(len(results.points.xy), "point")
    if len(results.points.test_xy):
        rows += f" and {counted(len(results.points.test_xy), results.points.held_out_as + ' point')}"
    listed = "".join(f"\n• {each}" for each in contents(results))
    return f"These hold {rows}, and:{listed}" if listed else f"Here there are {rows}, and no model to save."
