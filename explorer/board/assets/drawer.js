// On a phone the sidebar is a drawer that lies over the page, and holds the links to the pages.

const LINK = '[data-testid="stSidebarNavLink"]';

/** True if it was open. */
function close() {
  const button = document.querySelector(`[data-testid="stSidebar"]:has(${LINK}) [aria-label="Collapse sidebar"]`);
  button?.click();
  return Boolean(button);
}

// Streamlit leaves it open once a page has been chosen.
addEventListener("click", ({ target }) => target.closest?.(LINK) && close());
// A press that puts it away must not place a point as well.
addEventListener(
  "pointerdown",
  (event) => event.target.closest?.("[data-panel]") && close() && event.stopPropagation(),
  true,
);
