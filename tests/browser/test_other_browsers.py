"""A short visit in Firefox and in WebKit, which Selenium drives."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from harness.waiting import until


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_click_a_held_key_a_chart_and_back(name, server, request):
    driver = request.getfixturevalue(name)

    def find(selector):
        return until(lambda: driver.find_elements(By.CSS_SELECTOR, selector))[0]

    driver.set_window_size(1366, 800)
    driver.get(server.url)
    find('[data-board]:not([data-busy]) [data-layer="svm-boundary"]')
    driver.execute_script(
        "window.errors = []; addEventListener('error', (event) => errors.push(event.message))"
    )
    assert find(".name .symbol").value_of_css_property("text-decoration-style") == "dotted"
    find("[data-board] .fold").click()  # All controls
    assert find(".formulas svg").size["width"] > 100

    ActionChains(driver).move_to_element_with_offset(find("[data-panel]"), -20, 150).click().perform()
    find('[data-layer="points"][data-count="101"]')

    # Each value is drawn, as under a held key. WebKit allows 100 rewrites of the address in 10 s.
    driver.set_script_timeout(120)
    driver.execute_script("""
        const { store } = document.querySelector("[data-board]");
        return (async () => {
            for (let gamma = 1; gamma <= 150; gamma++) {
                store.change({ gamma }, { live: true });
                while (store.state.drawn !== store.state.scene) await new Promise((next) => setTimeout(next));
            }
        })();
    """)
    find('input[name="K"]').send_keys(Keys.RIGHT)
    until(lambda: "gamma=150" in driver.current_url and "K=10" in driver.current_url)

    driver.find_element(By.LINK_TEXT, "Centers").click()
    find("[data-chart] .scatterlayer")
    driver.back()
    find('[data-view="compare"] [data-layer="points"][data-count="101"]')
    assert driver.execute_script("return errors") == []
