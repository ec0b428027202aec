// Clicks on their way to the server. One request is in flight, and those that wait go together in the next.
import { announce, describeOutcome, enqueue, inPlay, sendMove } from "../game.js";
import { FLAG, HIDDEN, buttons, clearHint, paint, press, table } from "./board.js";

const MOST_IN_A_REQUEST = 100;
const TOGGLED = { [HIDDEN]: FLAG, [FLAG]: HIDDEN };

let confirmed = Array.from(table.dataset.marks);
let unconfirmed = [];

export function click(action, cell) {
  if (!inPlay()) return;
  unconfirmed.push({ action, cell });
  draw();
  enqueue(flush);
}

/** The server's board, with what can be known of the clicks that it has not answered yet. */
function draw() {
  const marks = [...confirmed];
  for (const { action, cell } of unconfirmed) {
    if (action === "flag") marks[cell] = TOGGLED[marks[cell]] ?? marks[cell];
  }
  paint(marks);
  press("waiting", unconfirmed.filter(({ action }) => action === "open").map(({ cell }) => cell));
  const flags = marks.filter((mark) => mark === FLAG || mark === "X").length;
  document.getElementById("mines-left").textContent = table.dataset.mines - flags;
}

async function flush() {
  const batch = unconfirmed.slice(0, MOST_IN_A_REQUEST);
  if (!batch.length) return;
  const reply = await sendMove(batch.flatMap(({ action, cell }) => [["cell", buttons[cell].value], ["action", action]]));

  // A stale turn keeps the waiting clicks: it may answer this very batch, which browsers resend without telling.
  unconfirmed = reply.error || !inPlay() ? [] : unconfirmed.slice(batch.length);
  const before = confirmed;
  confirmed = Object.assign(Array.from(reply.marks ?? before), reply.changes);
  draw();

  const changed = confirmed.flatMap((mark, cell) => (mark === before[cell] ? [] : [cell]));
  if (changed.length) clearHint();
  if (reply.outcome) finish();
  else if (changed.length) announce(describe(changed));
}

function describe(changed) {
  const opened = changed.filter((cell) => !(confirmed[cell] in TOGGLED)).length;
  if (opened > 1) return `${table.dataset.opened} ${opened}`;
  const names = changed.map((cell) => buttons[cell].getAttribute("aria-label")).join(". ");
  return opened ? names : `${names}. ${table.dataset.left}: ${document.getElementById("mines-left").textContent}`;
}

function finish() {
  for (const button of buttons) button.setAttribute("aria-disabled", "true");
  announce(describeOutcome());
}
