"""The kernel's end of the exchange with a board."""

import json
import re
import subprocess
from unittest.mock import Mock

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from explorer.answers import bundle
from explorer.board.wire import decode
from explorer.notebook import explore
from explorer.notebook.still import WIDGET_VIEW
from harness.programs import require


@pytest.fixture
def w(monkeypatch):
    widget = explore()
    widget.sent = []
    monkeypatch.setattr(widget, "send", lambda message, buffers=(): widget.sent.append((message, buffers)))
    return widget


@pytest.fixture
def outputs(tmp_path):
    InteractiveShell.instance(ipython_dir=str(tmp_path))
    with capture_output() as captured:
        yield lambda: [output.data for output in captured.outputs]
    InteractiveShell.clear_instance()


def send_still(w, **changes):
    message = {"still": "Compare", "of": w.get_state()["_document"], "hidden": True}
    w._handle_custom_msg(message | changes, [memoryview(b"PNG")])


def test_an_answer_names_the_board_that_asked(w):
    w._handle_custom_msg({"board": "a", "text": json.dumps({"id": 1, "scene": w.scene})}, [])
    w._handle_custom_msg({"board": "b", "text": "nonsense"}, [])
    (first, [frame]), (second, _) = w.sent
    assert (first["board"], decode(frame)["id"]) == ("a", 1)
    assert second["board"] == "b"
    assert "must be JSON" in json.loads(second["text"])["error"]


def test_an_interrupted_kernel_still_answers(w, monkeypatch):
    monkeypatch.setattr("explorer.views.frame", Mock(side_effect=KeyboardInterrupt))
    w._handle_custom_msg({"board": "a", "text": json.dumps({"id": 1, "scene": w.scene})}, [])
    [(message, _)] = w.sent
    assert "interrupted" in json.loads(message["text"])["error"]


def test_an_edit_that_the_board_will_take_back_is_not_kept(w):
    w.set_state({"_document": json.dumps(w.scene | {"K": 4})})
    w.set_state({"_document": json.dumps(w.scene | {"K": 0})})
    assert w.scene["K"] == 4


def test_the_saved_picture_is_never_that_of_another_scene(w, outputs):
    w._ipython_display_()
    earlier = w.get_state()["_document"]
    send_still(w)
    assert outputs()[-1] == {"image/png": "UE5H", "text/plain": "Compare"}
    w.scene |= {"K": 4}
    send_still(w, of=earlier)
    assert outputs()[-1] == {}


def test_where_the_board_cannot_hide_the_picture_an_empty_widget_covers_it(w, outputs):
    w._ipython_display_()
    send_still(w, hidden=False)
    assert outputs()[-1]["image/png"] == "UE5H"
    assert outputs()[-1][WIDGET_VIEW]["model_id"] != w.model_id


LINK = """
const blobs = [];
globalThis.Blob = class { constructor([source]) { blobs.push(source); } };
URL.createObjectURL = () => "data:text/javascript,export const start = () => {}";
await (await import(process.argv[1])).default();
console.log(blobs.join("\\n"));
"""


def test_the_loader_leaves_no_relative_import(tmp_path):
    (module := tmp_path / "widget.mjs").write_text(bundle.module("notebook"), "utf-8")
    command = [require("node"), "--input-type=module", "-e", LINK, module.as_uri()]
    linked = subprocess.check_output(command, encoding="utf-8")
    assert "export function createBoard" in linked
    assert not re.findall(r'^(?! ?/?\*).*(?:from |import )"\.[^"]*', linked, re.MULTILINE)
