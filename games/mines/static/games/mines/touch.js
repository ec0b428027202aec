import { choose, flag, preview } from "./actions.js";
import { cellAt, isClosed, table } from "./board.js";
import { holdFlag } from "./moves.js";

const LONG_PRESS_MS = 350;
const SLOP_PX = 10;
const SETTLE_MS = 100;
const ECHO_MS = 700;
const EDGE_PX = 28;

let finger = null;
let scrolledAt = -Infinity;
let touchedAt = -Infinity;

/** Some browsers repeat a tap as mouse events, even when told not to. */
export const followsTouch = (event) => finger !== null || event.timeStamp - touchedAt < ECHO_MS;

function cancel() {
  if (!finger) return;
  clearTimeout(finger.timer);
  if (finger.long) holdFlag(undefined);
  finger = null;
  preview(undefined);
}

/** The flag shows now, but counts only when the finger lifts: it may yet scroll. Resting on a number is a slow tap. */
function longPress() {
  if (!finger || finger.long || !isClosed(finger.cell)) return;
  finger.long = true;
  holdFlag(finger.cell);
  // eslint-disable-next-line compat/compat, no-restricted-syntax -- only where it exists
  navigator.vibrate?.(15);
}

document.addEventListener("pointerdown", (event) => {
  if (event.pointerType === "mouse") return;
  cancel(); // with two fingers down, there is no telling which one was meant
  const cell = cellAt(event);
  if (cell === undefined) return;
  event.preventDefault(); // or the tap would come again as mouse events
  // A touch that stops a scroll is not a tap.
  if (!event.isPrimary || event.timeStamp - scrolledAt < SETTLE_MS) return;
  finger = { id: event.pointerId, cell, timer: setTimeout(longPress, LONG_PRESS_MS), x: event.screenX, y: event.screenY };
  preview(cell);
});

table.addEventListener("pointermove", ({ pointerId, screenX, screenY }) => {
  if (finger?.id === pointerId && Math.hypot(screenX - finger.x, screenY - finger.y) > SLOP_PX) cancel();
});

table.addEventListener("pointerup", (event) => {
  if (event.pointerType !== "mouse") touchedAt = event.timeStamp;
  if (finger?.id !== event.pointerId) return;
  const { cell, long } = finger;
  cancel();
  (long ? flag : choose)(cell);
});

table.addEventListener("pointercancel", cancel);
document.addEventListener("game:restart", cancel);

// Some browsers report a long press this way, sooner or later than the timer.
table.addEventListener("contextmenu", longPress);

// On a board that scrolls, a swipe from the screen's edge is meant for the board. Safari would go Back, whatever the CSS says.
table.addEventListener("touchstart", keepSwipe, { passive: false });

function keepSwipe(event) {
  const scrolls = table.offsetWidth > table.parentElement.clientWidth;
  // eslint-disable-next-line no-restricted-properties -- a browser without touches never gets here
  if (scrolls && event.changedTouches[0].clientX < EDGE_PX && event.cancelable) event.preventDefault();
}

table.addEventListener("keydown", () => (touchedAt = -Infinity));
document.addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), { capture: true, passive: true });
