// With page.css, all that leans on how Streamlit builds its page. Where a selector finds nothing, nothing happens.

const PAGE_LINK = '[data-testid="stSidebarNavLink"]';
const UNFOLDING = 900; // milliseconds in which the page has filled an expander

/** Streamlit reads the address when the browser goes back or forward. */
export const showPageInAddress = () => dispatchEvent(new PopStateEvent("popstate", { state: history.state }));

/** On a narrow screen the sidebar lies over the page, and holds the links to the pages. True if it was open. */
function closeDrawer() {
  const button = document.querySelector(`[data-testid="stSidebar"]:has(${PAGE_LINK}) [aria-label="Collapse sidebar"]`);
  button?.click();
  return Boolean(button);
}

addEventListener("click", ({ target }) => {
  if (target.closest?.(PAGE_LINK)) closeDrawer(); // Streamlit leaves it open.
  // "Numerics" unfolds below the edge of the window.
  const fold = target.closest?.('[data-testid="stMain"] summary')?.parentElement;
  if (fold) setTimeout(() => fold.open && fold.scrollIntoView({ block: "nearest" }), UNFOLDING);
});
// A press that puts the drawer away must not place a point as well.
addEventListener(
  "pointerdown",
  (event) => event.target.closest?.("[data-panel]") && closeDrawer() && event.stopPropagation(),
  true,
);
// A dialog hears Escape only while it has the focus, and a download button drops that.
addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target === document.body) {
    document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]')?.click();
  }
});
