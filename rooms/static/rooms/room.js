// What every page of a room does: follow its news. A screen reader hears of the start, a turn and the result, no more.
import "../js/supported.js";
import { renewParts } from "../js/live.js";
import { setClocks } from "./clocks.js";
import { listen } from "./connection.js";
import { showTiles } from "./tiles.js";

const RETRY_MS = 2000;

const room = document.getElementById("room");
const voice = document.getElementById("room-voice");
const headline = () => document.querySelector("[data-headline]")?.textContent.trim() ?? "";
let stageShown = voice.dataset.stage ? Number(voice.dataset.stage) : null;
let stageWanted = stageShown;
let renewing = false;
// Someone who came here from their game is not sent straight back to it.
let gameLeft = new URLSearchParams(location.search).has("stay") ? undefined : room.dataset.game ?? null;

function hear(news) {
  if (news.gone) return location.replace(voice.dataset.room);
  document.getElementById("room-offline")?.toggleAttribute("hidden", !news.offline);
  if (news.tiles) showTiles(news.tiles, news.whole);
  if (!news.status) return;
  if (gameLeft === undefined) gameLeft = news.game;
  // Replacing this page keeps Back from landing on it, only to be sent forward again.
  if (news.game && news.game !== gameLeft && "follows" in room.dataset) {
    gameLeft = news.game;
    return location.replace(news.game);
  }
  setClocks(news, () => setStatus("playing"));
  if (news.status === "countdown" && news.starts_in <= 0) news.status = "playing";
  setStatus(news.status);
  stageWanted = news.stage;
  if (news.game) stageShown ??= stageWanted; // a page from the countdown has no parts to renew before its game ends
  renew();
  room.dispatchEvent(new CustomEvent("room:news", { detail: news }));
}

function setStatus(status) {
  if (status === room.dataset.status) return;
  if (status === "playing") voice.textContent = voice.dataset.go;
  room.dataset.status = status;
  room.dispatchEvent(new Event("room:status"));
}

async function renew() {
  if (renewing || stageShown === stageWanted || !voice.dataset.parts) return;
  const [stage, before] = [stageWanted, headline()];
  renewing = true;
  if (await renewParts(voice.dataset.parts)) stageShown = stage;
  else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  renewing = false;
  if (headline() !== before) voice.textContent = headline();
  renew();
}

listen(voice.dataset, hear);

// Going Back can bring an old page out of the browser's memory.
addEventListener("pageshow", (event) => event.persisted && location.reload());
