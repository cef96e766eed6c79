// The deck editor: a dialog over any view, and the ways into it.

import { button, closest, div, html, set } from "../dom/dom.js";
import { lessonChooser } from "../lessons/chooser.js";
import { fileFor } from "../lessons/progress.js";
import {
  backupWarning,
  change,
  digestOfDeck,
  draft,
  EMPTY,
  edit,
  insert,
  isSaved,
  moved,
  numbers,
  onChange,
  slideOf,
  stepOf,
} from "./draft.js";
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
  const [offer, backup] = [div("row offer"), html("small", { class: "backup" })];
  const list = html("ol", { "aria-label": "Steps of my deck" });
  const showOutline = outlineIn(list, host, (id) => choose(id));
  let chosen = ""; // a slide's id
  let timer = 0;
  let describeCard = () => {};
  /** @type {(() => void) | null} */
  let putBack = null; // what was deleted or replaced last

  const at = () => draft().slides.findIndex(({ id }) => id === chosen);
  const hasPicture = () => Boolean(store.state.scene);
  /** @param {DeckSlide["reveal"]} link */
  const lacksTable = (link) =>
    typeof link === "string" && new URLSearchParams(link.split("?")[1]).get("table") === host.settings.leftOut;
  /** @param {string} text */
  const say = (text, warning = false) => set(status, { "data-warning": warning }).replaceChildren(text);
  const place = () => `step=${numbers(draft())[at()].join("&build=")}`;
  const handout = makeHandout(board, { say, place, close: () => element.close(), saved });
  const editor = { host, hasPicture, editSlide, picture };

  const slideOfBoard = () => host.ask({ ask: "slide", scene: store.state.scene ?? {} });

  /** The link to what the board shows. */
  async function picture() {
    const reply = await slideOfBoard();
    if (!("error" in reply)) return reply.link;
    say(reply.error, true);
  }

  function saved() {
    backup.textContent = backupWarning();
  }

  async function check() {
    const asked = timer;
    const reply = draft().slides.length ? await handout.written() : null;
    const refusal = reply && "error" in reply ? reply.error : "";
    const { link, reveal } = slideOf(chosen) ?? {};
    const leftOut = [link, reveal].some(lacksTable) ? NO_TABLE : "";
    const fault = isSaved() ? refusal || leftOut : UNSAVED;
    const stale = status.hasAttribute("data-warning") && handout.address.hidden; // A link's warning lasts as it does.
    if (asked === timer && (fault || stale)) say(fault, Boolean(fault));
  }

  function edited() {
    showOutline(draft(), chosen);
    handout.address.hidden = true;
    saved();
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
    const removed = draft().slides.slice(from, from + count);
    putBack = () => choose(insert(removed, from), "Title");
    change(({ slides }) => ({ slides: slides.toSpliced(from, count) }));
    choose(draft().slides[from]?.id, "Put back");
  }

  /** @param {DeckSlide[]} slides */
  function orderButtons(slides) {
    const [n, slide] = [at(), slideOf(chosen)];
    /** @type {(label: string, usable: unknown, work: () => void, title?: string) => HTMLElement} */
    const action = (label, usable, work, title) => button({ "data-key": label, disabled: !usable, title }, work, label);
    /** @type {(label: string, by: 1 | -1) => HTMLElement} */
    const mover = (label, by) =>
      action(label, moved(chosen, by), () => {
        change(({ slides }) => ({ slides: moved(chosen, by) ?? slides }));
        redraw(label);
      });
    const undo = () => {
      const restore = putBack;
      putBack = null;
      restore?.();
    };
    const step = stepOf(chosen);
    const end = slides.findIndex(({ id }) => id === step.at(-1)?.id) + 1;
    const count = step[0]?.id === chosen ? step.length : 1;
    const build = () => choose(insert([{ ...slide, builds: true }], n + 1), "Title");
    const buildable = slide && !slide.question && !slide.task;
    return [
      mover("Move up", -1),
      mover("Move down", 1),
      action("Add a build", buildable, build, "A copy that the next press of the clicker shows, within this step"),
      action("Add a text step", true, () => choose(insert([{ title: "Text" }], end), "Title")),
      action("Delete", slide, () => remove(n, count), "A step goes with its builds"),
      action("Delete all", slide, () => remove(0, slides.length)),
      putBack ? action("Put back", true, undo, "Bring back what was deleted or replaced last") : "",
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

  /**
   * A draft that is there gives way only when the teacher says so.
   * @param {LessonPage} lesson
   */
  async function editCopy({ place, carried, at: shown }) {
    const reply = await host.ask({ ask: "draft", query: place + carried, file: fileFor(place) });
    open();
    if ("error" in reply) {
      clearTimeout(timer);
      return say(reply.error, true);
    }
    /** @type {(label: string, work: () => unknown) => HTMLElement} */
    const option = (label, work) =>
      button(
        {},
        () => {
          offer.replaceChildren();
          work();
        },
        label,
      );
    const append = () => {
      const count = draft().slides.length;
      insert(reply.slides);
      choose(draft().slides[count + shown].id, "Title");
    };
    const replace = () => {
      const former = draft();
      if (former.slides.length)
        putBack = () => {
          change(() => ({ downloaded: undefined, ...former }));
          choose(former.slides[0].id, "Title");
        };
      change(() => ({ ...reply, slides: [], downloaded: undefined }));
      append();
    };
    if (!draft().slides.length) return replace();
    if (digestOfDeck(draft()) === digestOfDeck(/** @type {DeckDraft} */ (reply))) return open(shown);
    const keep = option("Keep my draft", () => redraw("Title"));
    const words = html("b", { role: "alert" }, `You have a draft, shown below. Replace it with “${reply.title}”?`);
    offer.replaceChildren(words, option("Replace my draft", replace), option("Add to my draft", append), keep);
    keep.focus();
  }

  function open(slide = 0) {
    offer.replaceChildren();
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
    const words = html("span");
    /** It is drawn before the editor opens over it, and again when that closes. */
    describeCard = () => {
      const { title, slides } = draft();
      words.textContent = slides.length ? `Edit “${title || EMPTY.title}”, your draft. ${backupWarning()}` : NO_SLIDES;
    };
    describeCard();
    return button({ class: "card" }, () => open(), html("b", {}, "Make a deck"), words);
  }

  const opener = html("label", { class: "opener" }, "Add a file's steps", lessonChooser(MAX_LENGTH, addFile));
  const close = button({}, () => element.close(), "Close");
  const [top, middle] = [div("top", names, close), div("middle", list, div("slide", order, form))];
  const content = [offer, top, middle, status, handout.address, div("row out", ...handout.buttons, backup, opener)];
  element.addEventListener("keydown", (event) => event.stopPropagation()); // The board's keys rest meanwhile.
  // A double click counts once, also if its first half opened this dialog. Only moves are worth repeating.
  /** @param {MouseEvent} event */
  const once = (event) =>
    event.detail > 1 && closest(event.target, "button:not([data-key^=Move])") && event.stopPropagation();
  element.addEventListener("click", once, { capture: true });
  // While it is closed it holds nothing, so that its fields are not taken for the board's.
  element.addEventListener("close", () => element.open || element.replaceChildren());
  element.addEventListener("close", () => describeCard());
  onChange(() => element.open && redraw());

  const unseen = html("span", { class: "unseen" }, "this picture ");
  const add = button({ class: "to-deck" }, addPicture, "Add ", unseen, "to my deck");
  const reopen = button({ "aria-label": "Edit my deck", title: "Edit my deck" }, () => open(Math.max(at(), 0)), "Edit");
  const buttons = div("group deck-buttons", add, reopen);
  store.watch(({ lesson, embedded, talk }) =>
    set(buttons, { hidden: !host.base || Boolean(lesson || embedded || talk) }),
  );
  return { element, buttons, card, open, editCopy };
}
