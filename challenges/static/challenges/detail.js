// A challenge's page keeps itself up to date while it is on show.
import "../js/supported.js";
import { renewParts } from "../js/live.js";

const EVERY_MS = 3000;

const { source } = document.getElementById("results").dataset;

(function later() {
  setTimeout(async () => {
    if (!document.hidden) await renewParts(source);
    later();
  }, EVERY_MS);
})();
