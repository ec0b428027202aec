// Every page of a room follows its news. A screen reader is told only of the start, a turn and the result.
// This fires `room:status` on #room when its status changes, and `room:news` with each piece of news.
import { refreshLiveParts } from "../js/live.js";
import { mount } from "../js/mount.js";
import { sleep } from "../js/poll.js";
import { roomClocks } from "./clocks.js";
import { listenToRoom } from "./connection.js";
import { Tiles } from "./tiles.js";

const RETRY_MS = 2000;

const headline = () => document.querySelector("[data-headline]")?.textContent.trim() ?? "";

/** Every device in the room asks for the same news at once. The projector, which all look at, is served first. */
const waitForScreen = () => sleep(document.querySelectorAll("[data-seat]").length * (5 + 20 * Math.random()));

mount("#room", (room, scope) => {
  const announcer = document.getElementById("room-announcer");
  const options = announcer.dataset;
  const tileList = document.getElementById("room-tiles");
  const tiles = tileList && new Tiles(tileList);
  const setClocks = roomClocks(scope, () => setStatus("playing"));
  // The stage is a number that changes whenever the page's live parts do.
  let stageShown = options.stage ? Number(options.stage) : null;
  let stageWanted = stageShown;
  let refreshing = false;
  // The page moves on to any game but this one. With `?stay`, that is the game which the first news names.
  let knownGame = new URLSearchParams(location.search).has("stay") ? undefined : room.dataset.game ?? null;

  function onNews(news) {
    if (news.gone) return location.replace(options.room);
    document.getElementById("room-offline")?.toggleAttribute("hidden", !news.offline);
    if (news.tiles) tiles?.update(news.tiles, news.whole);
    if (!news.status) return;
    if (goToGame(news.game)) return;
    setClocks(news);
    if (news.status === "countdown" && news.starts_in <= 0) news.status = "playing";
    setStatus(news.status);
    stageWanted = news.stage;
    // A game's page that was loaded in the countdown has nothing to refresh until the stage changes again.
    if (news.game) stageShown ??= stageWanted;
    refreshParts();
    room.dispatchEvent(new CustomEvent("room:news", { detail: news }));
  }

  /** Returns whether the page is leaving for this game. */
  function goToGame(game) {
    if (knownGame === undefined) knownGame = game;
    if (!game || game === knownGame || !("follows" in room.dataset)) return false;
    knownGame = game;
    // Replacing this page keeps Back from landing on it, only to be sent forward again.
    location.replace(game);
    return true;
  }

  function setStatus(status) {
    if (status === room.dataset.status) return;
    if (status === "playing") announcer.textContent = options.go;
    room.dataset.status = status;
    room.dispatchEvent(new Event("room:status"));
  }

  async function refreshParts() {
    if (refreshing || scope.closed || stageShown === stageWanted || !options.parts) return;
    const [stage, headlineBefore] = [stageWanted, headline()];
    refreshing = true;
    if (room.dataset.status === "finished" && room.querySelector("[data-after-screen]")) await waitForScreen();
    if (await refreshLiveParts(options.parts + stage)) stageShown = stage;
    else await sleep(RETRY_MS);
    refreshing = false;
    if (headline() !== headlineBefore) announcer.textContent = headline();
    refreshParts();
  }

  // On a slow line, waiting for the first news would use up the countdown.
  if (options.gameInPlay && goToGame(options.gameInPlay)) return;
  listenToRoom(scope, options, onNews);
});
