// The board. It needs nothing but a host, and any number of them can share a page.

import { makeDialog } from "./board/dialog.js";
import { makePicture } from "./board/picture.js";
import { followTalk } from "./board/presenter.js";
import { followErrors } from "./connection/errors.js";
import { requestFrames } from "./connection/frames.js";
import { followPointsOffline } from "./connection/offline.js";
import { followFolds } from "./controls/folds.js";
import { makePlayer } from "./controls/player.js";
import { makeDeckEditor } from "./deck/editor.js";
import { div, html, set } from "./dom/dom.js";
import { glossary } from "./dom/glossary.js";
import { followTheme, theme } from "./drawing/theme.js";
import { makeHand } from "./input/gestures.js";
import { listenToShortcuts } from "./input/shortcuts.js";
import { withGlides } from "./lessons/glide.js";
import { makeReader } from "./lessons/reader.js";
import { createStore } from "./state/store.js";

/**
 * Returns what the board's parts share. The board is empty until its store is told what to open.
 * @param {ParentNode} element
 * @param {Host} host
 * @param {Parameters<typeof createStore>[0]} [start]
 */
export function createBoard(element, host, start) {
  glossary.entries = host.settings.glossary;
  theme.palettes = host.settings.colors;
  const store = createStore(start);
  const root = /** @type {HTMLElement} */ (html("div", { class: "rbf", tabindex: -1 }));
  const board = /** @type {Board} */ ({ root, host, store, dialog: makeDialog() }); // Each part needs those before it.
  followFolds(board);
  requestFrames(store, withGlides(board));
  followErrors(store, host);
  followPointsOffline(store);
  board.hand = makeHand(store);
  board.player = makePlayer(store);
  followTalk(board);
  board.deck = makeDeckEditor(board);
  board.reader = makeReader(board);
  board.picture = makePicture(board);
  listenToShortcuts(board);

  const room = div("room", board.picture.element);
  root.append(board.reader.element, room, board.deck.element);
  element.append(root);
  store.watch(({ lesson, scene }) => set(room, { hidden: Boolean(lesson) && !scene }));
  board.readTheme = followTheme(root, () => store.dispatch("theme"));
  return board;
}
