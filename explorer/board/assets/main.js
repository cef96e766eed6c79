// The entry point. Streamlit calls `mount` with each answer of the page.

import "./drawer.js";
import { attach } from "./board.js";
import { glossary } from "./glossary.js";
import { connect } from "./live.js";
import { hear } from "./page.js";
import { room } from "./share.js";
import { theme } from "./theme.js";
import { decode } from "./wire.js";

export function mount({ data, parentElement, setStateValue }) {
  const message = decode(new Uint8Array(data).buffer); // A copy, so that the arrays are aligned.
  glossary.entries = message.glossary;
  room.host = message.host;
  theme.palettes = message.colors;
  const fresh = attach(parentElement, message.beside);
  hear(message, (commit) => setStateValue("commit", commit), fresh);
  connect();
}
