// Playing by mouse. This uses mouse events, because pointer events do not report a second button going down.
// What counts as a click is the same as for an imported replay, whose rules are in games/mines/files/replays/mouse.py.
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LEFT_AND_RIGHT = 3; // As bits of `event.buttons`.

/** `isFromTouch(event)` tells the mouse events that a browser makes up after a tap. */
export function listenToMouse(scope, board, actions, isFromTouch) {
  const { table } = board;
  let onRelease = null; // This is "choose" or "chord" while a button is held.
  let rightPressed; // A right click on this open cell is wasted, unless the left button joins it in a chord.
  let justReleased = false;

  scope.on(table, "mousedown", (event) => {
    const cell = board.cellAt(event);
    if (cell === undefined || isFromTouch(event)) return;
    if (event.button === MIDDLE) event.preventDefault(); // The browser would start to scroll.
    const chording = event.button === MIDDLE || (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT;
    if (chording || (event.button === LEFT && !event.ctrlKey)) {
      onRelease = chording ? "chord" : "choose";
      rightPressed = undefined;
      actions.preview(cell, chording);
    } else if (event.button === RIGHT || event.button === LEFT) {
      if (board.isClosed(cell)) actions.flag(cell);
      else rightPressed = cell;
    }
  });

  scope.on(document, "mouseover", (event) => onRelease && actions.preview(board.cellAt(event), onRelease === "chord"));

  scope.on(document, "mouseup", (event) => {
    if (rightPressed !== undefined) actions.flag(rightPressed);
    rightPressed = undefined;
    if (!onRelease) return;
    const cell = board.cellAt(event);
    if (cell !== undefined) actions[onRelease](cell);
    onRelease = null;
    justReleased = true;
    actions.preview(undefined);
  });

  scope.on(table, "contextmenu", (event) => event.preventDefault());

  // Keys click without pressing a mouse button. So do screen readers, though some fake a press first.
  scope.on(table, "click", (event) => {
    event.preventDefault();
    const cell = board.cellAt(event);
    if (cell !== undefined && event.detail === 0 && !justReleased && !isFromTouch(event)) actions.pressKey(cell);
    justReleased = false;
  });

  // A chord or a drag ends without a `click` event, which must not cost the next key its own.
  scope.on(table, "keydown", () => (justReleased = false));
}
