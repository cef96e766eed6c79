// With page.css, all that leans on how Streamlit builds its page. Where a selector finds nothing, nothing happens.

const PAGE_LINK = '[data-testid="stSidebarNavLink"]';
const CONNECTION = "data-test-connection-state";
const UNFOLDING = 900; // milliseconds in which the page has filled an expander

const dialog = () => document.querySelector('[data-testid="stDialog"]');
const closeDialog = () => dialog()?.querySelector('button[aria-label="Close"]')?.click();

/** Streamlit reads the address when the browser goes back or forward. */
export const showPageInAddress = () => dispatchEvent(new PopStateEvent("popstate", { state: history.state }));

/** Streamlit drops what it is sent while it has no server, and does not say when it has one again. */
export function onReconnect(listener) {
  const observer = new MutationObserver(
    ([{ target }]) => target.getAttribute(CONNECTION) === "CONNECTED" && listener(),
  );
  observer.observe(document.body, { subtree: true, attributeFilter: [CONNECTION] });
}

/** On a narrow screen the sidebar lies over the page, and holds the links to the pages. True if it was open. */
function closeDrawer() {
  const button = document.querySelector(`[data-testid="stSidebar"]:has(${PAGE_LINK}) [aria-label="Collapse sidebar"]`);
  button?.click();
  return Boolean(button);
}

addEventListener("click", ({ target }) => {
  if (target.closest?.(`${PAGE_LINK}, .st-key-show-points button`)) closeDrawer(); // Streamlit leaves it open.
  // "Numerics" and "Layers" unfold below the edge of the window.
  const fold = target.closest?.('[data-testid="stExpander"] summary')?.parentElement;
  if (fold) setTimeout(() => fold.open && fold.scrollIntoView({ block: "nearest" }), UNFOLDING);
});
// A press that puts the drawer away must not place a point as well.
addEventListener(
  "pointerdown",
  (event) => event.target.closest?.("[data-panel]") && closeDrawer() && event.stopPropagation(),
  true,
);
// A dialog receives Escape only while it has the focus, and a download button drops that.
addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target === document.body) {
    closeDialog();
  }
});
// The board says that the server is lost, and a talk goes on meanwhile.
new MutationObserver(() => dialog()?.textContent.startsWith("Connection error") && closeDialog()).observe(
  document.body,
  { childList: true },
);
