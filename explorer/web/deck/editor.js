// The deck editor: a dialog over any view, and the ways into it.

import { closest, html } from "../dom/dom.js";
import { button, div, h, render } from "../dom/view.js";
import { lessonChooser } from "../lessons/chooser.js";
import { fileFor } from "../lessons/progress.js";
import * as deck from "./draft.js";
import { EVERYTHING, field, formOf } from "./form.js";
import { handoutButtons, written } from "./handout.js";
import { outline } from "./outline.js";

const DEBOUNCE = 500; // milliseconds without typing before the deck is checked
const MAX_LENGTH = 300_000; // characters of a lesson file, as in `explorer.lessons.document`
const NO_SLIDES = "Set up a picture in any view, and press “Add to my deck”.";
const NO_TABLE = "This step has the points, but not their table's other columns: they do not fit a lesson file.";
const UNSAVED = "This browser cannot keep the draft. Download it before you leave the page.";

/** @param {Board} board */
export function makeDeckEditor(board) {
  const { store, host } = board;
  const element = html("dialog", { class: "deck-editor", "aria-label": "My deck" });
  let chosen = ""; // a slide's id
  let timer = 0;
  let begun = deck.isBegun(); // Whoever is making a deck has its buttons in sight.
  /** @type {DeckStatus} */
  let status = {};
  /** @type {View} */
  let offer = null; // to replace the draft
  /** @type {(() => void) | null} */
  let putBack = null; // what was deleted or replaced last

  const at = () => deck.draft().slides.findIndex(({ id }) => id === chosen);
  const slideOfBoard = () => host.ask({ ask: "slide", scene: store.state.scene ?? {} });
  // While it is closed it holds nothing, so that its fields are not taken for the board's.
  const draw = () => render(element.open && content(), element);
  /** @param {DeckSlide["reveal"]} link */
  const lacksTable = (link) =>
    typeof link === "string" && new URLSearchParams(link.split("?")[1]).get("table") === host.settings.leftOut;

  /** @param {DeckStatus} next */
  function say(next) {
    status = next;
    draw();
  }

  /** @param {Refusal} refusal */
  function refuse({ error }) {
    clearTimeout(timer);
    say({ text: error, warning: true });
  }

  /** The link to what the board shows. */
  async function picture() {
    const reply = await slideOfBoard();
    if (!("error" in reply)) return reply.link;
    refuse(reply);
  }

  async function check() {
    const asked = timer;
    const reply = deck.draft().slides.length ? await written(host) : null;
    const refusal = reply && "error" in reply ? reply.error : "";
    const { link, reveal } = deck.slideOf(chosen) ?? {};
    const leftOut = [link, reveal].some(lacksTable) ? NO_TABLE : "";
    const text = deck.isSaved() ? refusal || leftOut : UNSAVED;
    const stale = status.warning && !status.link; // A link's warning lasts as it does.
    if (asked === timer && (text || stale)) say({ ...status, text, warning: Boolean(text) });
  }

  /** Show the draft as it is now, with the focus on the field or button of that key. A warning stays until the check. */
  function edited(focus = "") {
    if (at() < 0) chosen = deck.draft().slides.at(-1)?.id ?? "";
    say(status.warning ? { ...status, link: "" } : {});
    clearTimeout(timer);
    timer = setTimeout(check, DEBOUNCE);
    const current = element.querySelector("[aria-current]");
    const focused = focus && (element.querySelector(`[data-key="${focus}"]:enabled`) ?? current);
    if (focused instanceof HTMLElement) focused.focus();
    if (focused instanceof HTMLInputElement && focus === "Title") focused.select();
  }

  function choose(id = "", focus = "") {
    chosen = id;
    edited(focus);
    element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(from: number, count: number) => void} */
  function remove(from, count) {
    const removed = deck.draft().slides.slice(from, from + count);
    putBack = () => choose(deck.insert(removed, from), "Title");
    deck.change(({ slides }) => ({ slides: slides.toSpliced(from, count) }));
    choose(deck.draft().slides[from]?.id, "Put back");
  }

  /** @param {DeckSlide[]} slides */
  function orderButtons(slides) {
    const [n, slide] = [at(), deck.slideOf(chosen)];
    /** @type {(label: string, usable: unknown, work: () => void, title?: string) => View} */
    const action = (label, usable, work, title) => button({ "data-key": label, disabled: !usable, title }, work, label);
    /** @type {(label: string, by: 1 | -1) => View} */
    const mover = (label, by) =>
      action(label, deck.moved(chosen, by), () => {
        deck.change(({ slides }) => ({ slides: deck.moved(chosen, by) ?? slides }));
        choose(chosen, label);
      });
    const undo = () => {
      const restore = putBack;
      putBack = null;
      restore?.();
    };
    const step = deck.stepOf(chosen);
    const end = slides.findIndex(({ id }) => id === step.at(-1)?.id) + 1;
    const count = step[0]?.id === chosen ? step.length : 1;
    const build = () => choose(deck.insert([{ ...slide, builds: true }], n + 1), "Title");
    const buildable = slide && !slide.question && !slide.task;
    return [
      mover("Move up", -1),
      mover("Move down", 1),
      action("Add a build", buildable, build, "A copy that the next press of the clicker shows, within this step"),
      action("Add a text step", true, () => choose(deck.insert([{ title: "Text" }], end), "Title")),
      action("Delete", slide, () => remove(n, count), "A step goes with its builds"),
      action("Delete all", slide, () => remove(0, slides.length)),
      putBack && action("Put back", true, undo, "Bring back what was deleted or replaced last"),
    ];
  }

  /** @param {DeckSlide} slide */
  function form(slide) {
    /** @type {SlideEditor["edit"]} */
    function edit(fields, focus) {
      deck.edit(slide.id, fields);
      edited(focus);
    }
    const editor = { host, edit, picture, hasPicture: Boolean(store.state.scene) };
    return h("div", { key: slide.id, class: "form" }, formOf(slide, editor));
  }

  /** The list of lessons has no picture to add, so it offers the way to one. */
  function invitation() {
    const { lesson } = store.state;
    /** @param {Scene} fresh */
    function leave(fresh) {
      element.close();
      store.dispatch("visit", { view: "compare", tab: "", fresh });
    }
    const way = lesson && "fresh" in lesson && button({}, () => leave(lesson.fresh), "Set up a picture");
    return div("row", h("p", {}, NO_SLIDES), way);
  }

  function content() {
    const [draft, slide] = [deck.draft(), deck.slideOf(chosen)];
    /** @type {(name: string) => (value: string) => void} */
    const named = (name) => (value) => {
      deck.change(() => ({ [name]: value }));
      edited();
    };
    const names = [field("Deck title", draft.title, named("title")), field("Summary", draft.summary, named("summary"))];
    const close = button({}, () => element.close(), "Close");
    const fields = div("slide", div("row", orderButtons(draft.slides)), slide ? form(slide) : invitation());
    const backup = h("small", { class: "backup" }, deck.backupWarning());
    const opener = h("label", { class: "opener" }, "Add a file's steps", lessonChooser(MAX_LENGTH, addFile));
    return [
      offer,
      div("top", div("row", names), close),
      div("middle", outline(host, draft, chosen, choose), fields),
      h("p", { role: "status", "data-warning": status.warning }, status.text),
      status.link && h("input", { readonly: true, value: status.link, "aria-label": "Link to the deck" }),
      div("row out", handoutButtons(board, deck.numbers(draft)[at()], say), backup, opener),
    ];
  }

  /**
   * A file's steps follow those that are there.
   * @param {string} file
   */
  async function addFile(file) {
    const reply = await host.ask({ ask: "draft", file });
    if ("error" in reply) return refuse(reply);
    const { slides, ...titles } = reply;
    if (!deck.draft().slides.length) deck.change(() => titles);
    choose(deck.insert(slides));
  }

  /**
   * A draft that is there gives way only when the teacher says so.
   * @param {LessonPage} lesson
   */
  async function editCopy({ place, carried, at: shown }) {
    const reply = await host.ask({ ask: "draft", query: place + carried, file: fileFor(place) });
    open();
    if ("error" in reply) return refuse(reply);
    const append = () => {
      const count = deck.draft().slides.length;
      deck.insert(reply.slides);
      choose(deck.draft().slides[count + shown].id, "Title");
    };
    const replace = () => {
      const former = deck.draft();
      if (former.slides.length)
        putBack = () => {
          deck.change(() => ({ downloaded: undefined, ...former }));
          choose(former.slides[0].id, "Title");
        };
      deck.change(() => ({ ...reply, slides: [], downloaded: undefined }));
      append();
    };
    if (!deck.draft().slides.length) return replace();
    if (deck.digestOfDeck(deck.draft()) === deck.digestOfDeck(/** @type {DeckDraft} */ (reply))) return open(shown);
    const ways = { "Replace my draft": replace, "Add to my draft": append, "Keep my draft": () => edited("Title") };
    /** @param {() => void} work */
    const take = (work) => {
      offer = null;
      work();
    };
    const options = Object.entries(ways).map(([label, work]) => button({ "data-key": label }, () => take(work), label));
    const words = h("b", { role: "alert" }, `You have a draft, shown below. Replace it with “${reply.title}”?`);
    offer = div("row offer", words, options);
    edited("Keep my draft");
  }

  function open(slide = 0) {
    [offer, status] = [null, {}];
    begun = true;
    if (!deck.isBegun()) deck.change(() => ({}));
    if (!element.open) element.showModal();
    choose(deck.draft().slides[slide]?.id, "Deck title");
  }

  /** @param {MouseEvent} event */
  async function addPicture({ detail }) {
    if (detail > 1) return;
    const slide = await slideOfBoard();
    if ("error" in slide) return store.dispatch("tell", { notice: slide.error });
    open();
    choose(deck.insert([{ ...slide, ...EVERYTHING }]), "Title");
  }

  /** For the list of lessons. */
  function card() {
    const { title, slides } = deck.draft();
    const words = slides.length
      ? `Edit “${title || deck.EMPTY.title}”, your draft. ${deck.backupWarning()}`
      : NO_SLIDES;
    return button({ class: "card" }, () => open(), h("b", {}, "Make a deck"), h("span", {}, words));
  }

  /** For the board's bar. */
  function buttons() {
    const add = button({}, addPicture, "Add ", h("span", { class: "unseen" }, "this picture "), "to my deck");
    const reopen = button(
      { "aria-label": "Edit my deck", title: "Edit my deck" },
      () => open(Math.max(at(), 0)),
      "Edit",
    );
    return h("div", { class: "group deck-buttons", "data-in-use": begun }, add, reopen);
  }

  element.addEventListener("keydown", (event) => event.stopPropagation()); // The board's keys rest meanwhile.
  // A double click counts once, also if its first half opened this dialog. Only moves are worth repeating.
  /** @param {MouseEvent} event */
  const once = (event) =>
    event.detail > 1 && closest(event.target, "button:not([data-key^=Move])") && event.stopPropagation();
  element.addEventListener("click", once, { capture: true });
  element.addEventListener("close", draw);
  element.addEventListener("close", () => board.reader.draw()); // The list of lessons describes the draft.
  deck.onChange(() => element.open && edited());
  return { element, draw, buttons, card, open, editCopy };
}
