// Beside γ's slider: a bump as wide as it is in the picture, and γ as the bump's σ.

import { html, set, svg } from "../dom/dom.js";
import { parsed, typed } from "../dom/text.js";

const [WIDTH, HEIGHT] = [48, 20];

/**
 * `choose(γ)` is called when a σ has been typed, and `refuse()` when it is not above 0.
 * @param {(gamma: number) => void} choose
 * @param {() => void} refuse
 */
export function makeBump(choose, refuse) {
  const curve = svg("path");
  const picture = svg("svg", { class: "bump", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" }, curve);
  const box = html("input", { type: "text", inputmode: "decimal", autocomplete: "off", "aria-label": "σ, typed" });
  const name = html("span", { "data-greek": true }, "σ");
  const sigma = html(
    "label",
    { class: "sigma", "data-rare": true, title: "The same width as σ, where γ = 1/(2σ²)" },
    name,
    box,
  );
  box.addEventListener("change", () => {
    const value = parsed(box.value);
    const gamma = Number((1 / (2 * value ** 2)).toPrecision(12));
    box.value = box.defaultValue;
    if (value > 0 && Number.isFinite(gamma)) choose(gamma);
    else refuse();
  });

  /**
   * `across` is the width of the picture.
   * @param {number} gamma
   * @param {number} across
   */
  function update(gamma, across) {
    /** @param {number} x */
    const height = (x) => (HEIGHT - 2) * Math.exp(-gamma * ((x / WIDTH - 0.5) * 2 * across) ** 2);
    const outline = Array.from({ length: WIDTH + 1 }, (_, x) => `${x} ${(HEIGHT - 1 - height(x)).toFixed(1)}`);
    set(curve, { d: `M${outline.join("L")}` });
    const text = typed(Math.sqrt(1 / (2 * gamma)), 3);
    if (text !== box.defaultValue) Object.assign(box, { value: text, defaultValue: text });
  }
  return { picture, sigma, update };
}
