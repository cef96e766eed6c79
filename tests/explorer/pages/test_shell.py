import pytest
from streamlit.testing.v1 import AppTest

from explorer.pages import component, sidebar


@pytest.fixture
def run(monkeypatch):
    """The page, with a line of text for its board."""

    def script():
        import streamlit as st

        from explorer.pages import shell

        with st.expander("left open"):
            shell.show()

    monkeypatch.setattr(component, "mount", lambda *_, **listeners: component.st.text("the board"))
    return lambda: AppTest.from_function(script).run(timeout=60)


def test_a_page_is_not_drawn_inside_a_container_that_a_fragment_left_open(run):
    app = run()
    assert (len(app.main.text), len(app.expander[0].text)) == (1, 0)


def test_a_fault_in_the_sidebar_is_told_and_leaves_the_board(run, monkeypatch):
    monkeypatch.setattr(sidebar, "show", lambda _: 1 / 0)
    app = run()
    assert "a fault in RBF Explorer" in app.error[0].value
    assert app.main.text[0].value == "the board"
