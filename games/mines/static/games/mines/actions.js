// What a gesture means, whatever made it.
import { isClosed, markOf, neighbours, press } from "./board.js";
import { click } from "./moves.js";

const flagging = () => document.querySelector("[name=action]:checked").value === "flag";

export function flag(cell) {
  if (isClosed(cell)) click("flag", cell);
}

export function chord(cell) {
  if (!isClosed(cell) && markOf(cell) !== "0") click("open", cell);
}

/** A left click, a tap, Space or Enter. */
export function choose(cell) {
  if (!isClosed(cell)) chord(cell);
  else click(flagging() ? "flag" : "open", cell);
}

/** Shows what letting go on `cell` would open; undefined shows nothing. */
export function preview(cell) {
  press("finger", cell === undefined ? [] : isClosed(cell) ? [cell] : neighbours(cell));
}
