// The deck editor: a dialog over any view, and the ways into it.

import { button, closest, div, html, set } from "../dom/dom.js";
import { lessonChooser } from "../lessons/chooser.js";
import { change, draft, EMPTY, edit, insert, isSaved, move, numbers, onChange, slideOf } from "./draft.js";
import { field, formOf } from "./form.js";
import { makeHandout } from "./handout.js";
import { outlineIn } from "./outline.js";

const DEBOUNCE = 500; // milliseconds without typing before the deck is checked
const MAX_LENGTH = 300_000; // characters of a lesson file, as in `explorer.lessons.document`
const NO_SLIDES = "Set up a picture in any view, and press “Add to my deck”.";
const NO_TABLE = "This step has the points, but not their table's other columns: they do not fit a lesson file.";
const UNSAVED = "This browser cannot keep the draft. Download it before you leave the page.";

/** @param {Board} board */
export function makeDeckEditor(board) {
  const { store, host } = board;
  const element = html("dialog", { class: "deck-editor", "aria-label": "My deck" });
  const [names, form, order, status] = [div("row"), div("form"), div("row"), html("p", { role: "status" })];
  const list = html("ol", { "aria-label": "Steps of my deck" });
  const showOutline = outlineIn(list, host, (id) => choose(id));
  let chosen = ""; // a slide's id
  let timer = 0;
  /** @type {{at: number, slides: DeckSlide[]} | null} */
  let removed = null; // until they are put back

  const at = () => draft().slides.findIndex(({ id }) => id === chosen);
  const hasPicture = () => Boolean(store.state.scene);
  /** @param {DeckSlide["reveal"]} link */
  const lacksTable = (link) =>
    typeof link === "string" && new URLSearchParams(link.split("?")[1]).get("table") === host.settings.leftOut;
  /** @param {string} text */
  const say = (text, warning = false) => set(status, { "data-warning": warning }).replaceChildren(text);
  const place = () => `step=${numbers(draft())[at()].join("&build=")}`;
  const handout = makeHandout(board, { say, place, close: () => element.close() });
  const editor = { host, hasPicture, editSlide, picture };

  const slideOfBoard = () => host.ask({ ask: "slide", scene: store.state.scene ?? {} });

  /** The link to what the board shows. */
  async function picture() {
    const reply = await slideOfBoard();
    if (!("error" in reply)) return reply.link;
    say(reply.error, true);
  }

  async function check() {
    const asked = timer;
    const reply = draft().slides.length ? await handout.written() : null;
    const refusal = reply && "error" in reply ? reply.error : "";
    const { link, reveal } = slideOf(chosen) ?? {};
    const leftOut = [link, reveal].some(lacksTable) ? NO_TABLE : "";
    const fault = isSaved() ? refusal || leftOut : UNSAVED;
    if (asked === timer && (fault || status.hasAttribute("data-warning"))) say(fault, Boolean(fault));
  }

  function edited() {
    showOutline(draft(), chosen);
    handout.address.hidden = true;
    if (!status.hasAttribute("data-warning")) say("");
    clearTimeout(timer);
    timer = setTimeout(check, DEBOUNCE);
  }

  /**
   * With a `focus`, the form is made anew, and the field of that key has the focus.
   * @type {SlideEditor["editSlide"]}
   */
  function editSlide(id, fields, focus) {
    edit(id, fields);
    if (focus) redraw(focus);
    else edited();
  }

  function redraw(key = element.querySelector(":focus")?.getAttribute("data-key")) {
    const { title, summary, slides } = draft();
    if (at() < 0) chosen = slides.at(-1)?.id ?? "";
    /** @type {(name: string) => (value: string) => void} */
    const named = (name) => (value) => {
      change(() => ({ [name]: value }));
      edited();
    };
    names.replaceChildren(field("Deck title", title, named("title")), field("Summary", summary, named("summary")));
    const slide = slideOf(chosen);
    form.replaceChildren(...(slide ? formOf(slide, editor) : [html("p", {}, NO_SLIDES)]));
    order.replaceChildren(...orderButtons(slides));
    for (const each of handout.buttons) set(each, { disabled: !chosen });
    edited();
    const current = list.querySelector("[aria-current]");
    const focused = key && (element.querySelector(`[data-key="${key}"]:enabled`) ?? current);
    if (focused instanceof HTMLElement) focused.focus();
    current?.scrollIntoView({ block: "nearest" });
  }

  function choose(id = "", key = "") {
    chosen = id;
    redraw(key);
    if (key === "Title" && document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  }

  /** @type {(from: number, count: number) => void} */
  function remove(from, count) {
    removed = { at: from, slides: draft().slides.slice(from, from + count) };
    change(({ slides }) => ({ slides: slides.toSpliced(from, count) }));
    choose(draft().slides[from]?.id, "Put back");
  }

  /** @param {DeckSlide[]} slides */
  function orderButtons(slides) {
    const [n, slide] = [at(), slideOf(chosen)];
    /** @type {(label: string, usable: unknown, work: () => void, title?: string) => HTMLElement} */
    const action = (label, usable, work, title) => button({ "data-key": label, disabled: !usable, title }, work, label);
    /** @type {(label: string, usable: unknown, by: number) => HTMLElement} */
    const mover = (label, usable, by) =>
      action(label, usable, () => {
        move(chosen, by);
        redraw(label);
      });
    const putBack = () => {
      const last = removed;
      removed = null;
      if (last) choose(insert(last.slides, last.at), "Title");
    };
    const build = () => choose(insert([{ ...slide, builds: true }], n + 1), "Title");
    const buildable = slide && !slide.question && !slide.task;
    return [
      mover("Move up", n > 0, -1),
      mover("Move down", slide && n < slides.length - 1, 1),
      action("Add a build", buildable, build, "A copy that the next press of the clicker shows, within this step"),
      action("Add a text step", true, () => choose(insert([{ title: "Text" }], n + 1), "Title")),
      action("Delete", slide, () => remove(n, 1)),
      action("Delete all", slide, () => remove(0, slides.length)),
      removed ? action("Put back", true, putBack, "Bring back what was deleted last") : "",
    ];
  }

  /**
   * A file's steps follow those that are there.
   * @param {string} file
   */
  async function addFile(file) {
    const reply = await host.ask({ ask: "draft", file });
    clearTimeout(timer);
    if ("error" in reply) return say(reply.error, true);
    const { slides, ...titles } = reply;
    if (!draft().slides.length) change(() => titles);
    choose(insert(slides));
  }

  function open(slide = 0) {
    element.replaceChildren(...content);
    if (!element.open) element.showModal();
    say("");
    choose(draft().slides[slide]?.id);
  }

  /** @param {MouseEvent} event */
  async function addPicture({ detail }) {
    if (detail > 1) return;
    const slide = await slideOfBoard();
    if ("error" in slide) return store.dispatch("tell", { notice: slide.error });
    open();
    choose(insert([slide]), "Title");
  }

  /** For the list of lessons. */
  function card() {
    const { title, slides } = draft();
    const words = slides.length ? `Edit “${title || EMPTY.title}”, your draft in this browser.` : NO_SLIDES;
    return button({ class: "card" }, () => open(), html("b", {}, "Make a deck"), html("span", {}, words));
  }

  const opener = html("label", { class: "opener" }, "Add a file's steps", lessonChooser(MAX_LENGTH, addFile));
  const close = button({}, () => element.close(), "Close");
  const [top, middle] = [div("top", names, close), div("middle", list, div("slide", order, form))];
  const content = [top, middle, status, handout.address, div("row out", ...handout.buttons, opener)];
  element.addEventListener("keydown", (event) => event.stopPropagation()); // The board's keys rest meanwhile.
  // A double click counts once, also if its first half opened this dialog. Only moves are worth repeating.
  /** @param {MouseEvent} event */
  const once = (event) =>
    event.detail > 1 && closest(event.target, "button:not([data-key^=Move])") && event.stopPropagation();
  element.addEventListener("click", once, { capture: true });
  // While it is closed it holds nothing, so that its fields are not taken for the board's.
  element.addEventListener("close", () => element.open || element.replaceChildren());
  onChange(() => element.open && redraw());

  const unseen = html("span", { class: "unseen" }, "this picture ");
  const add = button({ class: "to-deck", hidden: true }, addPicture, "Add ", unseen, "to my deck");
  store.watch(({ lesson, embedded, talk }) => set(add, { hidden: !host.base || Boolean(lesson || embedded || talk) }));
  return { element, add, card, open };
}
