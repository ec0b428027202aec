// Shows the server's clock, ticks between its replies, and gives each move its time.
const face = document.querySelector("[role=timer]");
let timer;
let began = null; // when the game's clock read 0, by this page's

export function setClock(ms, running) {
  const origin = performance.now() - ms;
  // A slow reply only makes the start look later, so the earliest estimate is the best.
  if (running) began = Math.min(began ?? origin, origin);
  clearTimeout(timer);
  (function tick(elapsed) {
    const seconds = Math.floor(elapsed / 1000);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (face.textContent !== text) face.textContent = text; // even the same text would cost a layout
    if (running) timer = setTimeout(() => tick(performance.now() - origin), 1000 - (elapsed % 1000));
  })(ms);
}

/** Starts afresh from a page's own clock, or else from nothing. */
export function resetClock(page) {
  const { ms = 0, running } = page?.querySelector("[role=timer]").dataset ?? {};
  if (!page) began = null;
  setClock(Number(ms), running !== undefined);
}

/** For when a move that may have started the clock was not played. */
export function forgetStart() {
  began = null;
}

/** The game's time now, in milliseconds, for a move that `starts` the clock or not. */
export function timeMove(starts) {
  if (starts && began === null) setClock(0, true);
  const now = performance.now();
  return Math.round(now - (began ?? now));
}

resetClock(document);
