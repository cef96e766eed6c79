// While the board has the focus, its keys are its own. In a notebook, Z, D and the arrows act on whole cells.

/**
 * Escape, and the keys that run a cell or save the file.
 * @param {KeyboardEvent} event
 */
function isNotebooks({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  if (key === "Escape" || altKey) return true;
  if (ctrlKey || metaKey) return !/^[zyacxv]$/i.test(key);
  return key === "Enter" && shiftKey;
}

/** @param {HTMLElement} root */
export function keepKeys(root) {
  root.addEventListener("keydown", (event) => isNotebooks(event) || event.stopPropagation());
  // A panel takes no focus from the pointer, and Undo after a click must not go to the cell's code.
  root.addEventListener("pointerup", () => root.matches(":focus-within") || root.focus({ preventScroll: true }));
}
