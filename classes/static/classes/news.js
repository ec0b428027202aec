// Shows a live lesson that has just begun, or work that has just been done, without a reload.
import { refreshLiveParts } from "../js/live.js";
import { mount } from "../js/mount.js";
import { poll } from "../js/poll.js";

const EVERY_MS = 5000;
const IDLE_MS = 60 * 60 * 1000; // A forgotten tab stops polling after this long.

mount("#class-news", ({ dataset }, scope) => {
  let activeAt = Date.now();
  for (const type of ["pointermove", "keydown", "visibilitychange"]) {
    scope.on(document, type, () => (activeAt = Date.now()));
  }
  poll(scope, EVERY_MS, () => Date.now() - activeAt < IDLE_MS && refreshLiveParts(dataset.url));
});
