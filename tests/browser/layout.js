// What is wrong with the board's layout, in words: text on text, and controls that are clipped or covered.

export function faults(board) {
  const shown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const name = (element) => (element.ariaLabel || element.textContent || element.className).slice(0, 30);
  const found = [];

  /** The part of a box that no ancestor cuts off. */
  function clipped(box, element) {
    let { left, right, top, bottom } = box;
    for (let each = element; each !== board; each = each.parentElement) {
      if (getComputedStyle(each).overflowX === "visible") continue;
      const edge = each.getBoundingClientRect();
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return { left, right, top, bottom };
  }

  const words = [];
  const walker = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    const parent = node.parentElement;
    if (!node.data.trim() || !shown(parent) || parent.closest(".unseen, select, [display=none]")) continue;
    range.selectNodeContents(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const leading = 0.22 * Math.min(bottom - top, 30); // A line's box is higher than its letters.
      words.push({
        text: node.data,
        ...clipped({ left, right, top: top + leading, bottom: bottom - leading }, parent),
      });
    }
  }
  const formulas = [...board.querySelectorAll(".formulas svg")].filter(shown);
  words.push(...formulas.map((each) => ({ text: name(each), ...clipped(each.getBoundingClientRect(), each) })));
  words.forEach((a, n) => {
    if (a.right > innerWidth + 1 || a.left < -1) found.push(`“${a.text}” is off the screen`);
    for (const b of words.slice(0, n)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) found.push(`“${a.text}” overlaps “${b.text}”`);
    }
  });

  for (const control of [...board.querySelectorAll("button, input, select, summary, a")].filter(shown)) {
    control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    const part = clipped(box, control);
    const cut = ["left", "right", "top", "bottom"].some((side) => Math.abs(box[side] - part[side]) > 1);
    const spills = control.matches("button") && control.scrollWidth > control.clientWidth + 1;
    if (cut || spills || box.right > innerWidth + 1 || box.width < 12) found.push(`“${name(control)}” is clipped`);
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!control.contains(top)) found.push(`“${name(control)}” is covered by ${top?.outerHTML.slice(0, 60)}`);
  }
  board.scrollIntoView();
  return found;
}
