// Clicks on their way to the server, and the board as it answers them.
import { announce, describeOutcome, inPlay, sendMove, unanswered } from "../game.js";
import { FLAG, HIDDEN, buttons, cellNamed, clearHint, markOf, paint, press, table } from "./board.js";

const TOGGLED = { [HIDDEN]: FLAG, [FLAG]: HIDDEN };

const minesLeft = document.getElementById("mines-left");
let confirmed = Array.from(table.dataset.marks);
let held; // the cell whose flag a finger toggles if it lifts now

export function click(action, cell) {
  if (!inPlay()) return;
  sendMove({ action, cell: buttons[cell].value }, action === "open" && markOf(cell) === HIDDEN);
  draw();
}

/** Shows a cell's flag as toggled, without telling the server; undefined takes that back. */
export function holdFlag(cell) {
  held = inPlay() ? cell : undefined;
  draw();
}

/** The server's board, with what can be known of the clicks that it has not answered yet. */
function draw() {
  const cellsTo = (action) => unanswered().flatMap((move) => (move.action === action ? [cellNamed(move.cell)] : []));
  const marks = [...confirmed];
  for (const cell of cellsTo("flag").concat(held ?? [])) marks[cell] = TOGGLED[marks[cell]] ?? marks[cell];
  paint(marks);
  press("waiting", cellsTo("open"));
  const left = String(table.dataset.mines - marks.filter((mark) => mark === FLAG || mark === "X").length);
  if (minesLeft.textContent !== left) minesLeft.textContent = left; // even the same text would cost a layout
}

document.addEventListener("game:reply", ({ detail: reply }) => {
  const before = confirmed;
  confirmed = Object.assign(Array.from(reply.marks ?? before), reply.changes);
  const changed = confirmed.flatMap((mark, cell) => (mark === before[cell] ? [] : [cell]));
  if (changed.length) clearHint();
  draw();
  if (reply.outcome) finish();
  else if (changed.length) announce(describe(changed));
});

document.addEventListener("game:restart", () => {
  confirmed = confirmed.map(() => HIDDEN);
  for (const button of buttons) button.removeAttribute("aria-disabled");
  clearHint();
  holdFlag(undefined);
  announce(table.dataset.restarted);
});

document.addEventListener("game:renewed", ({ detail: page }) => {
  confirmed = Array.from(page.getElementById("board").dataset.marks);
  draw();
});

if (unanswered().length) draw(); // from before a reload

function describe(changed) {
  const opened = changed.filter((cell) => !(confirmed[cell] in TOGGLED)).length;
  if (opened > 1) return `${table.dataset.opened} ${opened}`;
  const names = changed.map((cell) => buttons[cell].getAttribute("aria-label")).join(". ");
  return opened ? names : `${names}. ${table.dataset.left}: ${minesLeft.textContent}`;
}

function finish() {
  for (const button of buttons) button.setAttribute("aria-disabled", "true");
  announce(describeOutcome());
}
