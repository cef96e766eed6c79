// With page.css, all that leans on how Streamlit builds its page. Where a selector finds nothing, nothing happens.

import { closest } from "../../dom/dom.js";

const PAGE_LINK = '[data-testid="stSidebarNavLink"]';
const CONNECTION = "data-test-connection-state";
const UNFOLDING = 900; // milliseconds in which the page has filled an expander

const dialog = () => document.querySelector('[data-testid="stDialog"]');

/**
 * True if there is such a button.
 * @param {ParentNode | null} parent
 * @param {string} selector
 */
function click(parent, selector) {
  const button = parent?.querySelector(selector);
  if (button instanceof HTMLElement) button.click();
  return Boolean(button);
}

/** Whether a dialog is open that takes something in, as all do but Save and share. */
export const isFormOpen = () => dialog()?.querySelector(".st-key-export") === null;

/** @param {EventTarget | null} target */
export const isInSidebar = (target) => Boolean(closest(target, '[data-testid="stSidebar"]'));

export const closeDialog = () => click(dialog(), 'button[aria-label="Close"]');

/** Streamlit reads the address when the browser goes back or forward. */
export const showPageInAddress = () => dispatchEvent(new PopStateEvent("popstate", { state: history.state }));

/**
 * Streamlit drops what it is sent while it has no server, and does not say when it has one again.
 * @param {() => unknown} listener
 */
export function onReconnect(listener) {
  const observer = new MutationObserver(
    ([{ target }]) => target instanceof Element && target.getAttribute(CONNECTION) === "CONNECTED" && listener(),
  );
  observer.observe(document.body, { subtree: true, attributeFilter: [CONNECTION] });
}

/** On a narrow screen the sidebar lies over the page, and holds the links to the pages. True if it was open. */
const closeDrawer = () =>
  click(document, `[data-testid="stSidebar"]:has(${PAGE_LINK}) [aria-label="Collapse sidebar"]`);

// Streamlit adds an entry to the history for each answer that is not for the page in the address. That is right after
// a click on its navigation. Otherwise the answer is late, and for a page that the visitor has left.
let addressLeads = false;
const pushState = history.pushState.bind(history);
history.pushState = (state, ...rest) => (!addressLeads || state?.work !== undefined) && pushState(state, ...rest);
addEventListener("popstate", () => {
  addressLeads = true;
});
addEventListener(
  "click",
  ({ target }) => {
    if (closest(target, "a[href]:not(.rbf a)")) addressLeads = false;
  },
  true, // before one of the board's own links has left the page
);

addEventListener("click", ({ target }) => {
  if (closest(target, `${PAGE_LINK}, .st-key-show-points button`)) closeDrawer(); // Streamlit leaves it open.
  // "Numerics" and "Layers" unfold below the edge of the window.
  const fold = closest(target, '[data-testid="stExpander"] summary')?.parentElement;
  if (fold instanceof HTMLDetailsElement)
    setTimeout(() => fold.open && fold.scrollIntoView({ block: "nearest" }), UNFOLDING);
});
// A press that puts the drawer away must not place a point as well.
addEventListener(
  "pointerdown",
  (event) => closest(event.target, "[data-panel]") && closeDrawer() && event.stopPropagation(),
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
