// A race against a ghost: the countdown, and the two bars. The ghost's moves are read off the game's clock.
import { mount } from "../js/mount.js";

const TICK_MS = 100;

mount("#ghost-race", (strip, scope) => {
  const byId = (id) => document.getElementById(id);
  const [game, countdown, own] = ["game", "ghost-countdown", "own-progress"].map(byId);
  const [bar, label, result, data] = ["ghost-progress", "ghost-label", "ghost-result", "ghost-checkpoints"].map(byId);
  const checkpoints = data ? JSON.parse(data.textContent) : [];
  let covered = "covered" in strip.dataset;
  let asking = false;
  let startedAt = performance.now() + Number(strip.dataset.startsIn) - game.querySelector("[role=timer]").dataset.ms;
  const timer = setInterval(tick, TICK_MS);

  function tick() {
    const ms = performance.now() - startedAt;
    if (game.dataset.status !== "playing") clearInterval(timer);
    else if (!covered) showGhost(ms);
    else if (ms < 0) countdown.querySelector("strong").textContent = Math.ceil(-ms / 1000);
    else if (!asking) uncover();
  }

  function uncover() {
    asking = true;
    game.dispatchEvent(new Event("game:refresh"));
  }

  function showGhost(ms) {
    const reached = checkpoints.filter(([at]) => at <= ms).pop();
    if (!reached) return;
    [, bar.value, label.textContent] = reached;
    label.hidden = ms >= Number(result.dataset.at);
    result.hidden = !label.hidden;
  }

  scope.on(game, "game:reply", ({ detail: reply }) => {
    asking = false;
    if (reply.error) return;
    covered = reply.status === "playing" && !reply.clock_runs;
    if (covered) return;
    countdown?.remove();
    // A slow reply can only make the start look later, so the earliest estimate is the best.
    startedAt = Math.min(startedAt, performance.now() - reply.elapsed_ms);
    if (own) own.value = reply.progress;
    showGhost(reply.elapsed_ms);
  });

  scope.onClose(() => clearInterval(timer));
  tick();
});
