// What a gesture means, whatever made it. One that will change nothing is sent too, for replays and efficiency.
import { isClosed, neighbours, press } from "./board.js";
import { click } from "./moves.js";
import { cycle } from "./question-marks.js";
import { flagging } from "./switch.js";

export function flag(cell) {
  if (!cycle(cell)) click("flag", cell);
}

export function chord(cell) {
  click("both", cell);
}

/** A left click, a tap, Space or Enter. */
export function choose(cell) {
  if (flagging() && isClosed(cell)) flag(cell);
  else click("open", cell);
}

/** Shows what letting go on `cell` would open; undefined shows nothing. */
export function preview(cell) {
  press("finger", cell === undefined ? [] : isClosed(cell) ? [cell] : neighbours(cell));
}
