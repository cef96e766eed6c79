"""Copies of the built-in lessons, what the editor calls their parts, and what a QR code leaves out."""

from urllib.parse import parse_qs, urlsplit

import pytest

from explorer import views
from explorer.lessons import library, read_lesson
from explorer.lessons.lesson import linked
from explorer.views.sharing import needed
from tests.explorer.answers.test_deck import ask
from tests.explorer.test_clustering_homework import imported


def pictures(slide):
    scenes = (slide.scene, slide.reveal, slide.solution)
    return [scene and needed(scene, views.tab_name(scene)) for scene in scenes]


@pytest.mark.parametrize("name", library())
def test_a_copy_has_every_build_question_and_task(name):
    draft, steps = ask("draft", query=f"lesson={name}"), []
    for slide in draft["slides"]:
        if slide.pop("builds"):
            steps[-1].setdefault("build", []).append(slide)
        else:
            steps.append(slide)
    written = ask("deck", deck={"title": draft["title"], "step": steps})
    assert written["carried"]
    others = {"link", "settings", "reveal", "solution", "build"}
    for before, after in zip(library()[name].steps, read_lesson(written["text"]).steps, strict=True):
        for old, new in zip(before.slides, after.slides, strict=True):
            assert pictures(new) == pictures(old)
            assert new.written.model_dump(exclude=others) == old.written.model_dump(exclude=others)


def test_a_lesson_that_is_not_there_has_no_copy():
    assert "does not exist" in ask("draft", query="lesson=nowhere")["error"]


def test_layers_are_named_as_in_the_legend_and_those_that_only_light_up_are_not_offered():
    labels = dict(ask("parts", link="/?data=irises")["parts"]["layers"])
    assert labels["support-vectors"] == "support vector"
    assert {label for name, label in labels.items() if name.startswith("confusion")} == {""}


def test_a_qr_code_holds_the_points_of_a_table_that_does_not_fit_it():
    scene = imported("penguins.csv")
    whole = f"http://192.168.1.20:8501/{scene.view}?{views.link_of(scene)[0]}"
    link = ask("qr", link=whole)["link"]
    assert len(link) <= 2953 < len(whole)
    assert parse_qs(urlsplit(link).query)["table"] == ["omitted"]
    assert linked(link).sample == scene.sample


def test_controls_are_named_as_on_the_board_and_two_of_one_name_are_told_apart():
    labels = dict(ask("parts", link="/")["parts"]["controls"])
    assert [labels[name] for name in ("gamma", "plus", "erase")] == ["γ", "+1 tool", "Erase tool"]
    twins = ask("parts", link="/interpolation")
    assert twins["parts"]["controls"][:2] == [["gamma_small", "γ (1)"], ["gamma_large", "γ (2)"]]
    assert twins["aliases"]["gamma_small"] == "gamma"
