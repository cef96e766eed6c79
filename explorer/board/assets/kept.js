// What outlasts a reload of this tab: the Scene on show, even one too large for its link, and the visitor's own.

const KEY = "rbf-explorer";

// Storage may be full or forbidden.
function recalled() {
  try {
    const { address, scene, own = scene } = JSON.parse(sessionStorage.getItem(KEY));
    return { address, scene, own };
  } catch {
    return null;
  }
}

export const kept = {
  address: null,
  scene: null, // as shown at that address
  own: null, // the last Scene that was not a lesson's
  ...recalled(),
};
export const visited = { lessons: false }; // since the page was loaded

export function keep(scene, isOwn) {
  if (!scene) return;
  Object.assign(kept, { address: location.href, scene }, isOwn && { own: scene });
  try {
    sessionStorage.setItem(KEY, JSON.stringify(isOwn ? { ...kept, own: undefined } : kept)); // once is enough
  } catch {}
}

export const sceneAtAddress = () => (kept.address === location.href ? kept.scene : null);

/** The visitor's own Scene, turned to the view of the page that they have come back to. */
export function ownScene({ view = "compare" }) {
  const { own } = kept;
  return !own || view === (own.view ?? "compare") ? own : { ...own, view, tab: "", step: null };
}
