// Playing by touch: a tap and a long press do what the player's controls say, and a finger that slides only scrolls.
const BROWSERS_LONG_PRESS_MS = 400;
const SLIDE_PX = 10;
const AFTER_SCROLL_MS = 100;
const AFTER_TAP_MS = 700;
const SCREEN_EDGE_PX = 28;

/** Returns a function that tells the mouse events with which some browsers repeat a tap, even when told not to. */
export function listenToTouch(scope, board, actions) {
  const { table } = board;
  let finger = null;
  let scrolledAt = -Infinity;
  let touchedAt = -Infinity;

  function cancel() {
    if (!finger) return;
    clearTimeout(finger.timer);
    if (finger.long === "flag") actions.previewFlag(undefined);
    finger = null;
    actions.preview(undefined);
  }

  /** A flag shows now, but counts only when the finger lifts, since the finger may yet scroll. */
  function longPress() {
    if (!finger || finger.long) return;
    finger.long = actions.longPressOn(finger.cell);
    if (finger.long === "choose") return;
    if (finger.long === "flag") actions.previewFlag(finger.cell);
    if (finger.long === "chord") actions.preview(finger.cell, true);
    // eslint-disable-next-line compat/compat, no-restricted-syntax -- It is called only where it exists.
    navigator.vibrate?.(15);
  }

  /** On a board that scrolls, a swipe from the screen's edge is meant for the board. Safari would take it for Back. */
  function keepEdgeSwipe(event) {
    const scrolls = table.offsetWidth > table.parentElement.clientWidth;
    // eslint-disable-next-line no-restricted-properties -- A browser without touches never gets here.
    if (scrolls && event.changedTouches[0].clientX < SCREEN_EDGE_PX && event.cancelable) event.preventDefault();
  }

  scope.on(document, "pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    cancel(); // With two fingers down, there is no telling which one was meant.
    const cell = board.cellAt(event);
    if (cell === undefined) return;
    event.preventDefault(); // The tap would come again as mouse events.
    // A touch that stops a scroll is not a tap.
    if (!event.isPrimary || event.timeStamp - scrolledAt < AFTER_SCROLL_MS) return;
    actions.expectTap();
    const timer = setTimeout(longPress, Number(actions.controls.longPress));
    finger = { id: event.pointerId, cell, timer, x: event.screenX, y: event.screenY };
    actions.preview(cell);
  });

  scope.on(table, "pointermove", ({ pointerId, screenX, screenY }) => {
    if (finger?.id === pointerId && Math.hypot(screenX - finger.x, screenY - finger.y) > SLIDE_PX) cancel();
  });

  scope.on(table, "pointerup", (event) => {
    if (event.pointerType !== "mouse") touchedAt = event.timeStamp;
    if (finger?.id !== event.pointerId) return;
    const { cell, long } = finger;
    cancel();
    actions[long ?? "choose"](cell);
    actions.expectTap();
  });

  scope.on(table, "pointercancel", cancel);
  // Some browsers report a long press this way, at a time of their own, which must not cut short a slow one.
  scope.on(table, "contextmenu", () => actions.controls.longPress < BROWSERS_LONG_PRESS_MS && longPress());
  scope.on(table, "touchstart", keepEdgeSwipe, { passive: false });
  scope.on(table, "keydown", () => (touchedAt = -Infinity));
  scope.on(document, "scroll", (event) => (scrolledAt = event.timeStamp), { capture: true, passive: true });
  scope.onClose(cancel);
  if (matchMedia("(pointer: coarse)").matches) actions.expectTap();

  return (event) => finger !== null || event.timeStamp - touchedAt < AFTER_TAP_MS;
}
