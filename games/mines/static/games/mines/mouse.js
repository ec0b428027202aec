// Mouse events rather than pointer events, which do not report a second button going down.
import { choose, chord, flag, preview } from "./actions.js";
import { cellAt, table } from "./board.js";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const BOTH_HELD = 3;

let held = null;
let justReleased = false;

table.addEventListener("mousedown", (event) => {
  const cell = cellAt(event);
  if (cell === undefined) return;
  if (event.button === MIDDLE) event.preventDefault(); // or the browser starts to scroll
  const chording = event.button === MIDDLE || (event.buttons & BOTH_HELD) === BOTH_HELD;
  if (chording || (event.button === LEFT && !event.ctrlKey)) {
    held = { cell, act: chording ? chord : choose };
    preview(cell);
  } else if (event.button === RIGHT || event.button === LEFT) {
    flag(cell);
  }
});

document.addEventListener("mouseover", (event) => {
  if (held) preview(cellAt(event) === held.cell ? held.cell : undefined);
});

document.addEventListener("mouseup", (event) => {
  if (!held) return;
  if (cellAt(event) === held.cell) held.act(held.cell);
  held = null;
  justReleased = true;
  preview(undefined);
});

table.addEventListener("contextmenu", (event) => event.preventDefault());

// Keys click without pressing a button. So do screen readers, though some fake a press first.
table.addEventListener("click", (event) => {
  event.preventDefault();
  const cell = cellAt(event);
  if (cell !== undefined && event.detail === 0 && !justReleased) choose(cell);
  justReleased = false;
});

// A chord or a drag ends without a click.
table.addEventListener("keydown", () => (justReleased = false));
