// The entry point of the Lessons page: its list or one step, and the lesson file that the browser holds.

import "./drawer.js";
import { html } from "./dom.js";
import { glossary } from "./glossary.js";
import { visited } from "./kept.js";
import { answers, progress, remember } from "./progress.js";
import { listOf } from "./reader-list.js";
import { stepOf } from "./reader-step.js";

const root = html("div", { "data-reader": true });
let offered = null; // the text last sent to the page, until the page has read it
let shown = "";
let turnTo = null;

// The browser's Back and Forward.
addEventListener("popstate", () => {
  if (root.isConnected && location.pathname.endsWith("/lessons")) turnTo(location.search.slice(1));
});

export function mount({ data, parentElement, setStateValue }) {
  glossary.entries = data.glossary;
  visited.lessons = true;
  const fresh = root.parentNode !== parentElement;
  if (fresh) parentElement.append(root);

  turnTo = (place) => {
    remember({ answered: answers.get(place) ?? null });
    setStateValue("place", place);
    root.closest('[data-testid="stMain"]').scrollTo(0, 0); // On a phone, Next lies far below the next heading.
  };
  const page = {
    go(place) {
      history.pushState(history.state, "", place ? `?${place}` : location.pathname);
      turnTo(place);
    },
    open(text) {
      offered = text;
      setStateValue("file", text);
      page.go("lesson=file");
    },
  };
  if (offered && data.lesson?.name === data.own) {
    remember({ file: { name: data.own, text: offered } });
    offered = null;
  }
  // After a reload or a restart, the page has to be given the file again.
  if (progress.file && !data.own && !offered) setStateValue("file", progress.file.text);
  if (data.lessons && !data.waiting) history.replaceState(history.state, "", location.pathname);

  if (shown === JSON.stringify(data) && !fresh) return;
  shown = JSON.stringify(data);
  const draw = () => {
    const focused = root.contains(document.activeElement) && document.activeElement.dataset.key;
    root.replaceChildren(...(data.lessons ? listOf(data, page) : stepOf(data, page, draw)));
    if (focused) root.querySelector(`[data-key="${focused}"]`)?.focus();
  };
  draw();
}
