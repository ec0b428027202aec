// Follows someone else's game, and loads its result when it ends.
import { refreshLiveParts } from "../js/live.js";
import { mount } from "../js/mount.js";
import { poll } from "../js/poll.js";
import { fetchJson } from "../js/request.js";

const EVERY_MS = 1500;

mount("#watched", ({ dataset }, scope) => {
  poll(scope, EVERY_MS, async () => {
    const { status, data: game } = await fetchJson(dataset.export);
    if (status === 404 || (game && game.status !== "playing")) {
      scope.close();
      location.reload();
    } else if (game && game.turn !== Number(dataset.turn)) {
      await refreshLiveParts(location.href);
    }
  });
});
