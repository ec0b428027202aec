// Repeats a question to the server.

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Calls `ask` until the scope is closed, and waits `interval` after each answer, so that requests never pile up.
 * The interval is in milliseconds, or is a function that returns them.
 */
export async function poll(scope, interval, ask, { whileHidden = false } = {}) {
  for (;;) {
    await sleep(typeof interval === "function" ? interval() : interval);
    if (scope.closed) return;
    if (whileHidden || !document.hidden) await ask();
  }
}
