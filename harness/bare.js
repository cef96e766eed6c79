// The least of hosts: the board and /live, in the room that Streamlit's page would leave them.

export async function mount({ address, settings, style }) {
  const modules = ["board", "connection/socket", "state/address", "state/visit"];
  const [{ createBoard }, { connect }, { followAddress }, { beginVisit }] = await Promise.all(
    modules.map((name) => import(`/board/${name}.js`)),
  );
  history.replaceState(null, "", address);
  document.head.innerHTML = style;
  document.body.style = "margin: 44px 16px 0 236px; --st-text-color: #31333f; --st-font: sans-serif";
  document.body.replaceChildren();

  const base = new URL("/", location);
  const socket = connect(new URL("live", base), (offline) => board.store.dispatch("connection", { offline }));
  const host = { base, settings, ask: socket.ask };
  const visit = beginVisit(base);
  const board = createBoard(document.body, host, visit);
  followAddress(board.store, host, visit, () => {}).arrive();
}
