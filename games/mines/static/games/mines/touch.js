import { choose, flag, preview } from "./actions.js";
import { cellAt, isClosed, table } from "./board.js";

const LONG_PRESS_MS = 350;
const SLOP_PX = 10;
const SETTLE_MS = 100;

const fingers = new Map();
let scrolledAt = -Infinity;

/** Ends a finger's gesture and gives its cell, once only: that is what keeps a long press to one toggle. */
function lift(id) {
  const finger = fingers.get(id);
  if (!finger) return undefined;
  fingers.delete(id);
  clearTimeout(finger.timer);
  preview(undefined);
  return finger.cell;
}

function longPress(id) {
  // Resting on a number is only a slow tap.
  if (!isClosed(fingers.get(id).cell)) return;
  flag(lift(id));
  navigator.vibrate?.(15);
}

table.addEventListener("pointerdown", (event) => {
  if (event.pointerType === "mouse") return;
  event.preventDefault(); // or the tap would come again as mouse events
  const cell = cellAt(event);
  // A touch that stops a scroll is not a tap.
  if (cell === undefined || event.timeStamp - scrolledAt < SETTLE_MS) return;
  const timer = setTimeout(longPress, LONG_PRESS_MS, event.pointerId);
  fingers.set(event.pointerId, { cell, timer, x: event.screenX, y: event.screenY });
  preview(cell);
});

table.addEventListener("pointermove", ({ pointerId, screenX, screenY }) => {
  const finger = fingers.get(pointerId);
  if (finger && Math.hypot(screenX - finger.x, screenY - finger.y) > SLOP_PX) lift(pointerId);
});

table.addEventListener("pointercancel", ({ pointerId }) => lift(pointerId));

table.addEventListener("pointerup", ({ pointerId }) => {
  const cell = lift(pointerId);
  if (cell !== undefined) choose(cell);
});

// Some browsers report a long press this way, sooner or later than the timer.
table.addEventListener("contextmenu", () => [...fingers.keys()].forEach(longPress));

document.addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), { capture: true, passive: true });
