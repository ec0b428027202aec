// Leaving the page while moves are on their way. A reload loses none, since the outbox outlives it.
import { pause } from "./connection.js";
import { delivered, unanswered } from "./game.js";
import { isTroubled } from "./notice.js";

const LONGEST_WAIT_MS = 3000;

const chores = new Set();
let leaving = false;

/** Makes forms wait for something besides moves. */
export function waitFor(chore) {
  chores.add(chore);
  chore.then(() => chores.delete(chore));
}

// Hint, Give up and other forms wait for the moves made before them, but a dead line does not hold them for long.
// On `window`, so that those who handle a button themselves have done so.
addEventListener("click", async (event) => {
  const button = event.target.closest?.("[type=submit]");
  if (!button || event.defaultPrevented || leaving || !(unanswered().length || chores.size)) return;
  event.preventDefault();
  await Promise.race([Promise.all([delivered(), ...chores]), pause(LONGEST_WAIT_MS)]);
  if (leaving) return;
  leaving = true;
  button.click();
  setTimeout(() => (leaving = false), LONGEST_WAIT_MS);
});

addEventListener("beforeunload", (event) => {
  if (leaving || !unanswered().length || !isTroubled()) return;
  event.preventDefault();
  event.returnValue = true;
});

// Going Back can bring an old page out of the browser's memory.
addEventListener("pageshow", (event) => event.persisted && location.reload());
