from streamlit.testing.v1 import AppTest

from explorer.server import warmup


def test_a_page_is_not_drawn_inside_a_container_that_a_fragment_left_open(monkeypatch):
    def script():
        import streamlit as st

        from explorer.pages import shell

        def page():
            st.text("the page")

        with st.expander("left open"):
            shell.show([st.Page(page)])

    monkeypatch.setattr(warmup.ready, "wait", lambda _: True)
    app = AppTest.from_function(script).run(timeout=60)
    assert (len(app.main.text), len(app.expander[0].text)) == (1, 0)
