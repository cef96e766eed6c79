"""Open and Save, as every host is told of them."""

import base64
import json

from explorer.answers import saving
from explorer.answers.dispatch import answer
from explorer.board.wire import decode
from explorer.scene import DEFAULT, parse


def files_of(reply):
    return {file["label"]: file for offer in reply["offers"] for file in offer["files"]}


def test_the_page_and_the_wire_get_the_same_files_and_the_scene_opens_again():
    scene = {"version": 1, "N": 17}
    sent = files_of(decode(answer(json.dumps({"ask": "save", "scene": scene}))))
    drawn = files_of(saving.offers(parse(scene)))
    assert list(sent) == ["Scene file", "Points, CSV", "Centers, CSV", "Python script"]
    for label, file in sent.items():
        assert file["data"].tobytes() == drawn[label]["data"]() != b""
    opened = saving.opened(base64.b64encode(sent["Scene file"]["data"]).decode())
    assert parse(opened["scene"]) == parse(scene)


def test_no_file_is_written_until_it_is_wanted(monkeypatch):
    for writer in ("write_scene", "points_csv", "centers_csv", "write_script"):
        monkeypatch.setattr(saving, writer, None)
    assert all(file["offered"] for file in files_of(saving.offers(DEFAULT)).values())


def test_json_records_are_a_table_and_no_scene():
    file = base64.b64encode(b'[{"x": 1}, {"x": 2}]').decode()
    reply = answer(json.dumps({"ask": "open", "file": file, "name": "rows.json"}))
    assert json.loads(reply)["error"] == saving.NO_SCENE
