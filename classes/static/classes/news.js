// Shows a live lesson that has just begun, or work that has just been done, without a reload.
import "../js/supported.js";
import { renewParts } from "../js/live.js";

const EVERY_MS = 5000;
const IDLE_MS = 60 * 60 * 1000; // a forgotten tab stops asking
const { url } = document.getElementById("class-news").dataset;
let touchedAt = Date.now();

async function renew() {
  if (!document.hidden && Date.now() - touchedAt < IDLE_MS) await renewParts(url);
  setTimeout(renew, EVERY_MS);
}

for (const type of ["pointermove", "keydown", "visibilitychange"]) {
  document.addEventListener(type, () => (touchedAt = Date.now()));
}
setTimeout(renew, EVERY_MS);
