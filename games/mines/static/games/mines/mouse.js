// Mouse events rather than pointer events, which do not report a second button going down.
import { choose, chord, flag, preview } from "./actions.js";
import { cellAt, isClosed, table } from "./board.js";
import { followsTouch } from "./touch.js";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const BOTH_HELD = 3;

let held = null; // what letting go will do
let rightOnOpen; // An open cell under the right button. That click is wasted, unless it becomes half of a chord.
let justReleased = false;

table.addEventListener("mousedown", (event) => {
  const cell = cellAt(event);
  if (cell === undefined || followsTouch(event)) return;
  if (event.button === MIDDLE) event.preventDefault(); // or the browser starts to scroll
  const chording = event.button === MIDDLE || (event.buttons & BOTH_HELD) === BOTH_HELD;
  if (chording || (event.button === LEFT && !event.ctrlKey)) {
    held = chording ? chord : choose;
    rightOnOpen = undefined;
    preview(cell);
  } else if (event.button === RIGHT || event.button === LEFT) {
    if (isClosed(cell)) flag(cell);
    else rightOnOpen = cell;
  }
});

document.addEventListener("mouseover", (event) => {
  if (held) preview(cellAt(event));
});

document.addEventListener("mouseup", (event) => {
  if (rightOnOpen !== undefined) flag(rightOnOpen);
  rightOnOpen = undefined;
  if (!held) return;
  const cell = cellAt(event);
  if (cell !== undefined) held(cell);
  held = null;
  justReleased = true;
  preview(undefined);
});

table.addEventListener("contextmenu", (event) => event.preventDefault());

// Keys click without pressing a button. So do screen readers, though some fake a press first.
table.addEventListener("click", (event) => {
  event.preventDefault();
  const cell = cellAt(event);
  if (cell !== undefined && event.detail === 0 && !justReleased && !followsTouch(event)) choose(cell);
  justReleased = false;
});

document.addEventListener("game:restart", () => {
  held = null;
  rightOnOpen = undefined;
  preview(undefined);
});

// A chord or a drag ends without a click.
table.addEventListener("keydown", () => (justReleased = false));
