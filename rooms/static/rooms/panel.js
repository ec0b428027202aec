// Beside a game. The page is loaded during the countdown with its puzzle covered, so that all see it at one moment.
import "../js/supported.js";
import { pause } from "../games/connection.js";
import { inPlay, refresh } from "../games/game.js";
import "./room.js";

const EARLY_MS = 100;

const room = document.getElementById("room");
let covered = "covered" in room.dataset;
let heardBefore = false;
let stage = null;

async function catchUp() {
  await refresh();
  // This device's timer ran fast, or the node that answered is a little behind.
  if (covered && room.dataset.status === "playing") await pause(EARLY_MS).then(catchUp);
}

document.addEventListener("game:reply", ({ detail: reply }) => {
  if (!reply.error) covered = reply.status === "playing" && !reply.clock_runs;
});

// The round has begun, or it has ended and the answer may be shown.
room.addEventListener("room:status", catchUp);

room.addEventListener("room:news", ({ detail: news }) => {
  // A refusal that said to wait for the rival is out of date once the room has changed.
  if (heardBefore && news.stage !== stage && inPlay()) document.getElementById("refusal").textContent = "";
  stage = news.stage;
  // After a gap the game's clock may have stood still. With no game, it was ended elsewhere.
  const backAgain = news.reconnected && heardBefore;
  heardBefore = true;
  if (news.status === "playing" && inPlay() && (backAgain || !news.game)) refresh();
});

if (covered && room.dataset.status !== "countdown") catchUp();
