// Leaving the page while moves are on their way. A reload loses none, since the outbox saves them in the tab.
import { sleep } from "../js/poll.js";

const LONGEST_WAIT_MS = 3000;

/** Hint, Give up and other forms wait for the moves made before them, but a dead line does not hold them for long. */
export function holdFormsForMoves(scope, connection) {
  let leaving = false;

  // This listens on `window`, so that a script that handles a button itself has already done so.
  scope.on(window, "click", async (event) => {
    const button = event.target.closest?.("[type=submit]");
    if (!button || event.defaultPrevented || leaving || !connection.isBusy) return;
    event.preventDefault();
    await Promise.race([connection.settled(), sleep(LONGEST_WAIT_MS)]);
    if (leaving) return;
    leaving = true;
    button.click();
    setTimeout(() => (leaving = false), LONGEST_WAIT_MS);
  });

  scope.on(window, "beforeunload", (event) => {
    if (leaving || !connection.outboxes.size || !connection.notice.isShown) return;
    event.preventDefault();
    event.returnValue = true;
  });
}
