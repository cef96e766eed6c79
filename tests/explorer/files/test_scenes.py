import json
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from core import InputError
from explorer import views
from explorer.files.links import from_link
from explorer.files.scenes import is_scene, read_scene, write_scene
from explorer.scene import DEFAULT

# Written by the first release. People hold such files and links, so these two are never written anew.
SAMPLES = Path(__file__).parent / "version1"
SAVED = (SAMPLES / "scene.json").read_bytes()
CHOSEN = {
    "version": 1,
    "view": "margins",
    "tab": "soft",
    "data": "file",
    "points": [[23, 31000.5], [31, 52000], [44, 88000], [52, 61000], [38, 0.1 + 0.2], [47, 120000]],
    "labels": [-1, -1, 1, 1, 0, 1],
    "test_points": [[29, 40000]],
    "test_labels": [-1],
    "source": "people.csv",
    "axes": ["âge", "salary (€)"],
    "classes": ["no", "yes"],
    "standardise": True,
    "gamma": 0.5,
    "K": 3,
    "C": None,
    "svm_kernel": "gaussian",
    "starts": [[23, 31000.5]],
    "pin": {"version": 1, "gamma": 4},
}


def test_a_scene_file_of_version_1_opens_whole():
    scene, written = read_scene(SAVED).flat(), json.loads(SAVED)
    for name in ("cell_limit", "run_limit"):  # How far long work had got is no part of a picture.
        del written[name], written["pin"][name]
    written["svm_kernel"] = written.pop("margin_kernel")
    assert written["pin"].pop("margin_kernel") == "linear"  # the usual one, which needs no field
    assert written.pop("pin").items() <= scene["pin"].items()
    assert written.items() <= scene.items()
    assert written["points"] == CHOSEN["points"]


def test_a_link_of_version_1_opens_whole_and_means_what_the_file_means():
    link = urlsplit((SAMPLES / "link.txt").read_text().strip())
    assert "z=" in link.query
    scene, notice = from_link(dict(parse_qsl(link.query)), link.path.strip("/"))
    assert (scene.shortest(), notice) == (CHOSEN, "")
    # A link leaves out the defaults, so this fails if one of them changes.
    assert scene == read_scene(SAVED)


@pytest.mark.parametrize("view", views.VIEWS)
def test_a_saved_scene_comes_back_on_every_view(view):
    scene = DEFAULT.edited(CHOSEN | {"view": view, "tab": list(views.VIEWS[view])[-1]})
    assert read_scene(write_scene(scene).encode()) == scene


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_scene_opens_as_notepad_saves_it(encoding):
    data = SAVED.decode().replace("\n", "\r\n").encode(encoding)
    assert is_scene(data, "scene.txt")
    assert read_scene(data) == read_scene(SAVED)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"version": 2, "colour": 1}', "format version 2"),
        (SAVED[:200], "not valid JSON at line"),
        (b'{"version": 1, "K": 3, "K": 4}', "gives K twice"),
        (b'{"version": 1, "K": 5000}', "K must be at most 200"),
        (b'{"version": 1, "gamma": NaN}', "γ must be a finite number"),
        (b'[{"x": 1, "y": 2}]', "not a saved scene"),
        (b"[" * 100_000, "too many brackets"),
        (SAVED.decode().encode("cp1252"), "UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_scene(data)
