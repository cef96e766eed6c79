// Whatever follows the state is a view: a function that says what stands on the page, for Preact to make it so.
// A function with a capital is a component, which keeps something of its own between two renderings.

import { h, options, useLayoutEffect, useState } from "../vendor/preact.js";

export { h, render, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact.js";

// The style sheets ask whether a `data-` attribute is there, and Preact would write "false".
options.vnode = ({ props }) => {
  for (const name in props) {
    if (typeof props[name] === "boolean" && name.startsWith("data-")) props[name] = props[name] ? "" : null;
  }
};

/**
 * The state, for a component that nobody else renders anew.
 * @param {Store} store
 */
export function useStore(store) {
  const [, setState] = useState(store.state);
  useLayoutEffect(() => store.watch(() => setState(store.state)), [store]);
  return store.state;
}

/** @type {(className: string, ...children: View[]) => VNode} */
export const div = (className, ...children) => h("div", { class: className }, ...children);

/** @type {(props: Props, onClick: Handler<HTMLButtonElement, MouseEvent>, ...children: View[]) => VNode} */
export const button = (props, onClick, ...children) => h("button", { type: "button", ...props, onClick }, ...children);

/**
 * With nothing `selected`, it goes on showing what was picked.
 * @type {(props: Props, texts: string[], selected: number | null, pick: (n: number) => unknown) => VNode}
 */
export function select(props, texts, selected, pick) {
  const value = selected === null ? undefined : texts[selected];
  const items = texts.map((text) => h("option", { value: text }, text));
  return h("select", { ...props, value, onChange: ({ currentTarget }) => pick(currentTarget.selectedIndex) }, items);
}
