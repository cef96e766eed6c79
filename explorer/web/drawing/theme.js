// Colours by role, for whichever theme the page has.

/** @type {{palettes: Settings["colors"], name: keyof Settings["colors"]}} */
export const theme = { palettes: { light: {}, dark: {} }, name: "light" };

/** @param {string} role */
export const color = (role) => theme.palettes[theme.name][role];

/**
 * Read the theme off the page's text colour, and hand its palette to the style sheet. Returns that function.
 * @param {HTMLElement} root
 * @param {() => unknown} changed
 */
export function followTheme(root, changed) {
  const read = () => {
    const [red] = getComputedStyle(root).color.match(/\d+/) ?? [0];
    theme.name = Number(red) > 128 ? "dark" : "light";
    root.style.colorScheme = theme.name;
    for (const [role, value] of Object.entries(theme.palettes[theme.name])) root.style.setProperty(`--${role}`, value);
    changed();
  };
  // A page changes its theme without a word, but the root's text colour has a transition.
  root.addEventListener("transitionend", ({ target }) => target === root && read());
  read();
  return read;
}
