// Elements that are made once, or drawn by hand as the panels are. For those that follow the state, see view.js.

const SVG = "http://www.w3.org/2000/svg";

/**
 * Set attributes. `true` sets an empty one; `false`, null and undefined remove it.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : value === false || value == null ? null : String(value);
    if (text === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
export const div = (className, ...children) => html("div", { class: className }, ...children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS(SVG, tag), attributes);
  element.append(...children);
  return element;
}

/**
 * The element at or around an event's target that matches a selector.
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * The listener of a link that the page follows by itself, unless the click asks for a new tab or window.
 * @type {(follow: () => unknown) => (event: MouseEvent) => void}
 */
export const inPage = (follow) => (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow();
};

/**
 * Exactly `count` SVG children of one tag.
 * @param {Element} group
 * @param {keyof SVGElementTagNameMap} tag
 * @param {number} count
 */
export function children(group, tag, count) {
  while (group.children.length > count) group.lastChild?.remove();
  while (group.children.length < count) group.append(svg(tag));
  return group.children;
}

/**
 * Only a canvas that already has another kind of context lacks this one.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export const context2d = (canvas, settings) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
