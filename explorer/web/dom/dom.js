// Making elements, and changing them only where they differ.

const SVG = "http://www.w3.org/2000/svg";

/** Set attributes. `true` sets an empty one; `false`, null and undefined remove it. */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : value === false || value == null ? null : String(value);
    if (text === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

export const div = (className, ...children) => html("div", { class: className }, ...children);

export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS(SVG, tag), attributes);
  element.append(...children);
  return element;
}

export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/** A link that the page follows by itself, unless the click asks for a new tab or window. */
export function internalLink(attributes, follow, ...children) {
  const element = html("a", attributes, ...children);
  element.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  });
  return element;
}

/**
 * Keep a parent's children in step with a list. `make(item)` returns { element, update(item) }, which lasts
 * as long as the item's key does, so a slider is never replaced during a drag.
 */
export function keyed(parent, keyOf, make) {
  let parts = new Map();
  return (items) => {
    const next = new Map();
    items.forEach((item, n) => {
      let key = keyOf(item, n);
      while (next.has(key)) key += "'";
      next.set(key, parts.get(key) ?? make(item));
    });
    for (const [key, part] of parts) if (!next.has(key)) part.element.remove();
    parts = next;
    return [...parts.values()].map((part, n) => {
      if (parent.children[n] !== part.element) parent.insertBefore(part.element, parent.children[n] ?? null);
      part.update(items[n]);
      return part;
    });
  };
}

export const byIndex = (_, n) => String(n);

/** Returns the function that gives a <select> its options, each a [text, …]. */
export const optionsIn = (select) =>
  keyed(select, byIndex, () => {
    const element = html("option");
    return { element, update: ([text]) => element.textContent !== text && element.replaceChildren(text) };
  });

/** Exactly `count` SVG children of one tag. */
export function children(group, tag, count) {
  while (group.children.length > count) group.lastChild.remove();
  while (group.children.length < count) group.append(svg(tag));
  return group.children;
}
