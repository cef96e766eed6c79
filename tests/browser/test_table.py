"""The kept table in the app: its pickers, and what goes over the wire."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from explorer.datasets.table import keep
from explorer.files.scenes import write_scene
from explorer.files.table_patches import table_patch
from explorer.scene import DEFAULT
from explorer.scene.table import TableChoice
from harness.driver import Server


@pytest.fixture(scope="module")
def scene():
    """Few points and many columns, so that the table outweighs all else."""
    kind = np.arange(120) % 3
    numbers = {f"c{n}": np.random.default_rng(n).normal(kind * (n % 3)) for n in range(80)}
    table = keep("*wide*.csv", numbers, {"kind": (kind, ["ash", "<b>beech</b>", "cedar"])})
    return DEFAULT.edited(table_patch(DEFAULT, table, TableChoice(x="c1", y="c2", label="kind")))


def open_scene(board, scene):
    page = board.open().rest().page
    page.get_by_role("button", name="Open a file").click()
    file = {"name": "wide.json", "mimeType": "application/json", "buffer": write_scene(scene).encode()}
    page.locator('input[type="file"]').set_input_files(file)
    page.get_by_role("button", name="Open this scene").click()
    expect(page.get_by_label("x", exact=True)).to_have_value("c1")
    board.rest()


def pick(board, label, option):
    board.page.get_by_label(label, exact=True).select_option(option)
    return board.rest().scene()


def test_each_pick_is_one_step_of_undo_and_the_file_outlasts_other_data_and_a_reload(board, scene):
    open_scene(board, scene)
    page = board.page
    edited = board.click((0.03, 0.97)).rest().scene()
    expect(page.get_by_text("drops your edits")).to_be_visible()
    assert pick(board, "y", "c7")["axes"] == ["c1", "c7"]
    page.get_by_role("group", name="Classes on the board").get_by_text("<b>beech</b>").click()
    assert board.rest().scene()["classes"] == ["ash", "cedar"]
    assert board.press("Undo").press("Undo").scene() == edited
    expect(page.get_by_label("y", exact=True)).to_have_value("c2")

    left = pick(board, "Held out", "50%")
    assert len(left["test_points"]) == 60
    board.select("Data set", "Moons").visit("Margins").visit("Compare")
    expect(page.get_by_label("x", exact=True)).to_be_hidden()
    page.reload()
    assert page.evaluate("JSON.stringify({ ...localStorage })").count(scene.file.table) == 1
    assert board.ready().rest().select("Data set", "*wide*.csv").scene()["points"] == left["points"]


def test_the_table_travels_again_only_after_a_restart(new_board, scene):
    sent = []

    with Server() as server:
        page = (board := new_board(server.url)).page
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(len(frame))))
        open_scene(board, scene)
        sent.clear()
        board.press("Pin").slide("gamma", 0.4, 0.6).drag((0.03, 0.97), (0.1, 0.9)).rest()
        pick(board, "x", "Principal component 1")
        assert len(sent) > 5
        assert max(sent) < len(scene.file.table) / 3

        server.stop()
        server.start()
        assert pick(board, "x", "c5")["axes"] == ["c5", "c2"]
        assert 1 <= sum(size > len(scene.file.table) for size in sent) <= 3
        page.get_by_role("button", name="Save and share").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Scene file").click()
        saved = json.loads(download.value.path().read_text("utf-8"))
        assert (saved["table"], saved["axes"]) == (scene.file.table, ["c5", "c2"])


def test_too_many_points_for_a_link_is_said_on_sharing_and_not_before(board):
    page = board.open("/?N=2000").click((0.5, 0.5)).rest().page
    expect(page.get_by_text("Too many points")).to_have_count(0)
    page.get_by_role("button", name="Save and share").click()
    page.get_by_role("button", name="QR code").last.click()
    expect(page.get_by_text("These points do not fit")).to_be_visible()
