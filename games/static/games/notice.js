// What the page says about its line to the server.
const SILENT_MS = 1500;

const notice = document.getElementById("connection");
const again = document.getElementById("try-again");
let stopped;
let stop;

export const WORDS = notice.dataset;
export const isTroubled = () => notice.textContent !== "";
export const isStopped = () => !again.hidden;

/** Resolves once an error has stopped the retries. */
export const whenStopped = () => stopped;

export function warn(text = WORDS.silent) {
  if (!isStopped()) notice.textContent = text;
}

/** Gives the timer, for `clearTimeout` when the server answers. */
export const warnIfSilent = () => setTimeout(warn, SILENT_MS);

export function clearNotice() {
  notice.textContent = "";
  if (stopped && !isStopped()) return;
  again.hidden = true;
  stopped = new Promise((resolve) => (stop = resolve));
}

/** Says what is wrong, and resolves when the player asks for another try. */
export async function halt(reason) {
  notice.textContent = `${reason} ${WORDS.stopped}`;
  again.hidden = false;
  stop();
  await new Promise((resume) => again.addEventListener("click", resume, { once: true }));
  clearNotice();
}

clearNotice();
