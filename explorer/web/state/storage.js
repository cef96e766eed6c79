// The browser's storage, which may be full or forbidden. Then things last until a reload.

/** `area` is "localStorage" or "sessionStorage". */
export function read(area, key) {
  try {
    return JSON.parse(globalThis[area].getItem(key));
  } catch {
    return null;
  }
}

/** Write `document(works)`, with as many of the last of `works` as there is room for, less their Undo. True if written. */
export function write(area, key, works, document) {
  const entries = Object.entries(works).map(([name, { scene, choice, opened }]) => [name, { scene, choice, opened }]);
  for (const most of [40, 10, 2, 1, 0]) {
    try {
      const last = Object.fromEntries(most ? entries.slice(-most) : []);
      globalThis[area].setItem(key, JSON.stringify(document(last)));
      return true;
    } catch {}
  }
  return false;
}
