// A panel in words, for those who cannot see it.

import { typed } from "../dom/text.js";
import { CURSOR_KEYS } from "../input/cursor.js";

/** @param {Layer} layer */
function contents(layer) {
  const name = layer.name.replaceAll("-", " ");
  if (!layer.opacity) return [];
  if (layer.kind === "marks") return layer.xy.length ? [`${name}: ${layer.xy.length / 2}`] : [];
  if (layer.kind === "text") return layer.words.slice(0, 12);
  return layer.legend ? [layer.legend] : [];
}

/**
 * @param {Panel} panel
 * @param {Scale} scale
 * @param {State} state
 */
export function describe({ title, axes, layers }, scale, { frame, lesson, choice }) {
  const caption = lesson?.step?.question && choice === null ? "" : frame.caption; // It could give the answer away.
  const range = scale.userRange.map((edge) => typed(edge));
  const along = (axes ?? []).flatMap((name, n) =>
    name ? [`${name} from ${range[2 * n]} to ${range[2 * n + 1]}`] : [],
  );
  const sentences = [title || "The picture", along.join(", "), `It shows ${layers.flatMap(contents).join("; ")}`];
  return `${sentences.filter(Boolean).join(". ")}. ${caption} ${CURSOR_KEYS.replaceAll(" ·", ".")}.`;
}
