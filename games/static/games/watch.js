// Follows someone else's game, and loads its result when it ends.
import "../js/supported.js";
import { renewParts } from "../js/live.js";

const EVERY_MS = 1500;
const watched = document.getElementById("watched");
let turn = Number(watched.dataset.turn);

async function follow() {
  const response = document.hidden ? null : await fetch(watched.dataset.export).catch(() => null);
  const game = response?.ok && (await response.json().catch(() => null));
  if (response?.status === 404 || (game && game.status !== "playing")) return location.reload();
  if (game && game.turn !== turn && (await renewParts(location.href))) turn = game.turn;
  setTimeout(follow, EVERY_MS);
}

setTimeout(follow, EVERY_MS);
