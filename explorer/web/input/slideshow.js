// The slideshow that this page is embedded in. The messages are those of reveal.js, and other pages ignore them.

/**
 * Hand a clicker's key on, and the keys after it.
 * @param {number} by
 */
export function turnSlideshow(by) {
  parent.postMessage(JSON.stringify({ method: by > 0 ? "next" : "prev", args: [] }), "*");
  parent.focus();
}

/**
 * A picture that has steps takes the clicker when its slide comes up.
 * @param {Board} board
 */
export function followSlideshow({ root, store }) {
  let current = false;
  const take = () => current && store.state.frame.timeline && root.focus({ preventScroll: true });
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || !["slide:start", "slide:stop"].includes(data)) return;
    current = data === "slide:start";
    take();
  });
  store.watch((now, before) => !before.frame.timeline && now.frame.timeline && take());
}
