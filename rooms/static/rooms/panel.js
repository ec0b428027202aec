// The room's panel beside a game, which keeps that game in step with the round.
// The page is loaded during the countdown with its puzzle covered, so that everyone sees the puzzle at one moment.
import { mount } from "../js/mount.js";
import "./room.js";

const RETRY_MS = 100;

mount("#room", (room, scope) => {
  const game = document.getElementById("game");
  const refreshGame = () => game.dispatchEvent(new Event("game:refresh"));
  let covered = "covered" in room.dataset;
  let lastNews = null;
  let retry;

  scope.on(game, "game:reply", ({ detail: reply }) => {
    if (!reply.error) covered = reply.status === "playing" && !reply.clock_runs;
    clearTimeout(retry);
    // The puzzle is still covered if this device's timer ran fast, or the server that answered is a little behind.
    if (covered && room.dataset.status === "playing") retry = setTimeout(refreshGame, RETRY_MS);
  });

  // The round has begun, or it has ended and the answer may be shown.
  scope.on(room, "room:status", refreshGame);

  scope.on(room, "room:news", ({ detail: news }) => {
    const before = lastNews;
    lastNews = news;
    if (game.dataset.status !== "playing" || !("socket" in game.dataset)) return;
    // A refusal that said to wait for the rival is out of date once the room has changed.
    if (before && news.stage !== before.stage) document.getElementById("refusal").textContent = "";
    // While the phone slept, the game's clock stood still. News without a game mean that it was ended elsewhere.
    if (news.status === "playing" && ((before && news.reconnected) || !news.game)) refreshGame();
  });

  scope.onClose(() => clearTimeout(retry));
  if (covered && room.dataset.status !== "countdown") refreshGame();
});
