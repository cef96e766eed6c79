// Carries a 3-D chart's camera over to the chart that replaces it.

const cameras = new Map(); // by the chart's key
const followed = new WeakSet();

function restore(plot, camera) {
  if (camera && ["x", "y", "z"].some((axis) => plot.layout.scene.camera.eye[axis] !== camera.eye[axis])) {
    window.Plotly.relayout(plot, { "scene.camera": structuredClone(camera) });
  }
}

export default function ({ data: key, parentElement }) {
  const room = parentElement.closest(".st-key-beside");

  function follow() {
    const plot = room.querySelector(`.st-key-${key} .js-plotly-plot`);
    if (!plot?.querySelector("canvas") || followed.has(plot)) return;
    followed.add(plot);
    // The new chart is drawn several times over, as Streamlit gives it its theme and its size.
    plot.on("plotly_afterplot", () => restore(plot, cameras.get(key)));
    restore(plot, cameras.get(key));
    plot.on("plotly_relayout", (change) => change["scene.camera"] && cameras.set(key, change["scene.camera"]));
  }

  const observer = new MutationObserver(follow);
  observer.observe(room, { childList: true, subtree: true });
  follow();
  return () => observer.disconnect();
}
