// The deck editor: a dialog over any view, and the ways into it.

import { button, html, set } from "../dom/dom.js";
import { change, draft, EMPTY, insert, isSaved, KEY, move, numbers, slideOf } from "./draft.js";
import { field, formOf } from "./form.js";
import { makeHandout } from "./handout.js";
import { outlineIn } from "./outline.js";

const PAUSE = 500; // milliseconds without typing before the deck is checked
const MAX_BYTES = 1_200_004; // of a file: enough to tell that it is too long
const NO_SLIDES = "Set up a picture in any view, and press “Add to my deck”.";
const UNSAVED = "This browser cannot keep the draft. Download it before you leave the page.";

const box = (name, ...children) => html("div", { class: name }, ...children);

export function makeDeckEditor(board) {
  const { store, host } = board;
  const element = html("dialog", { class: "deck-editor", "aria-label": "My deck" });
  const [names, form, order, status] = [box("row"), box("form"), box("row"), html("p", { role: "status" })];
  const list = html("ol", { "aria-label": "Steps of my deck" });
  const showOutline = outlineIn(list, host, (id) => choose(id));
  let chosen = null; // a slide's id
  let timer = 0;
  let removed = null; // { at, slides }, until they are put back

  const at = () => draft().slides.findIndex(({ id }) => id === chosen);
  const hasPicture = () => Boolean(store.state.scene);
  const say = (text, warning = false) => set(status, { "data-warning": warning }).replaceChildren(text);
  const place = () => `step=${numbers(draft())[at()].join("&build=")}`;
  const handout = makeHandout(board, { say, place, close: () => element.close() });
  const editor = { host, hasPicture, edited, redraw, picture };

  /** The link to what the board shows. */
  async function picture() {
    const { error, link } = await host.ask({ ask: "slide", scene: store.state.scene });
    if (error) say(error, true);
    return link;
  }

  async function check() {
    const asked = timer;
    const { error } = draft().slides.length ? await handout.written() : {};
    const fault = isSaved() ? error : UNSAVED;
    if (asked === timer && (fault || status.hasAttribute("data-warning"))) say(fault ?? "", Boolean(fault));
  }

  function edited() {
    showOutline(draft(), chosen);
    handout.address.hidden = true;
    if (!status.hasAttribute("data-warning")) say("");
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE);
  }

  function redraw(key = element.contains(document.activeElement) && document.activeElement.dataset.key) {
    const { title, summary, slides } = draft();
    if (at() < 0) chosen = slides.at(-1)?.id;
    const named = (name) => (value) => edited(change(() => ({ [name]: value })));
    names.replaceChildren(field("Deck title", title, named("title")), field("Summary", summary, named("summary")));
    form.replaceChildren(...(chosen ? formOf(slideOf(chosen), editor) : [html("p", {}, NO_SLIDES)]));
    order.replaceChildren(...orderButtons(slides));
    for (const each of handout.buttons) set(each, { disabled: !chosen });
    edited();
    if (key) (element.querySelector(`[data-key="${key}"]:enabled`) ?? list.querySelector("[aria-current]"))?.focus();
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  function choose(id, key = "") {
    chosen = id;
    redraw(key);
    if (key === "Title") document.activeElement.select();
  }

  function remove(from, count) {
    removed = { at: from, slides: draft().slides.slice(from, from + count) };
    change(({ slides }) => ({ slides: slides.toSpliced(from, count) }));
    choose(draft().slides[from]?.id, "Put back");
  }

  function orderButtons(slides) {
    const [n, slide] = [at(), slideOf(chosen)];
    const action = (label, usable, work, title) => button({ "data-key": label, disabled: !usable, title }, work, label);
    const putBack = () => {
      const { slides: again, at: where } = removed;
      removed = null;
      choose(insert(again, where), "Title");
    };
    const build = () => choose(insert([{ ...slide, builds: true }], n + 1), "Title");
    const buildable = slide && !slide.question && !slide.task;
    return [
      action("Move up", n > 0, () => redraw("Move up", move(chosen, -1))),
      action("Move down", slide && n < slides.length - 1, () => redraw("Move down", move(chosen, 1))),
      action("Add a build", buildable, build, "A copy that the next press of the clicker shows, within this step"),
      action("Add a text step", true, () => choose(insert([{ title: "Text" }], n + 1), "Title")),
      action("Delete", slide, () => remove(n, 1)),
      action("Delete all", slide, () => remove(0, slides.length)),
      removed ? action("Put back", true, putBack, "Bring back what was deleted last") : "",
    ];
  }

  /** A file's steps follow those that are there. */
  async function addFile() {
    const file = await input.files[0]?.slice(0, MAX_BYTES).text();
    input.value = "";
    if (file === undefined) return;
    const { error, slides, ...titles } = await host.ask({ ask: "draft", file: file.slice(0, MAX_BYTES / 2) });
    clearTimeout(timer);
    if (error) return say(error, true);
    if (!draft().slides.length) change(() => titles);
    choose(insert(slides));
  }

  function open(slide = 0) {
    element.replaceChildren(...content);
    if (!element.open) element.showModal();
    say("");
    choose(draft().slides[slide]?.id);
  }

  async function addPicture() {
    const { error, ...slide } = await host.ask({ ask: "slide", scene: store.state.scene });
    if (error) return store.dispatch("tell", { notice: error });
    open();
    choose(insert([slide]), "Title");
  }

  /** For the list of lessons. */
  function card() {
    const { title, slides } = draft();
    const words = slides.length ? `Edit “${title || EMPTY.title}”, your draft in this browser.` : NO_SLIDES;
    return button({ class: "card" }, () => open(), html("b", {}, "Make a deck"), html("span", {}, words));
  }

  const input = html("input", { type: "file", accept: ".toml,.txt", class: "unseen" });
  input.addEventListener("change", addFile);
  const opener = html("label", { class: "opener" }, "Add a file's steps", input);
  const close = button({}, () => element.close(), "Close");
  const [top, middle] = [box("top", names, close), box("middle", list, box("slide", order, form))];
  const content = [top, middle, status, handout.address, box("row out", ...handout.buttons, opener)];
  element.addEventListener("keydown", (event) => event.stopPropagation()); // The board's keys rest meanwhile.
  // While it is closed it holds nothing, so that its fields are not taken for the board's.
  element.addEventListener("close", () => element.open || element.replaceChildren());
  addEventListener("storage", ({ key }) => key === KEY && element.open && redraw());

  const unseen = html("span", { class: "unseen" }, "this picture ");
  const add = button({ class: "to-deck", hidden: true }, addPicture, "Add ", unseen, "to my deck");
  store.watch(({ lesson, embedded, talk }) => set(add, { hidden: !host.base || Boolean(lesson || embedded || talk) }));
  return { element, add, card, open };
}
