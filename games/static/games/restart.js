// F2, Restart and Again, with no page load: a blank game shows at once, and the new one's page is fetched behind it.
// Each element with an `id` and `data-renew` is then replaced by its namesake on that page.
import { persist, request } from "./connection.js";
import { beginAgain, game, isAddressed, takeOver, unanswered } from "./game.js";
import { clearNotice, warnIfSilent, whenStopped } from "./notice.js";

let restarting = Promise.resolve();

const restartForm = () => document.querySelector("#outcome [data-restart]") ?? document.querySelector("[data-restart]");

function restart(form) {
  if (!isAddressed() && !unanswered().length) return; // the game on show is as fresh as can be
  const [left, next] = beginAgain();
  restarting = restarting.then(async () => {
    await Promise.race([left.emptied(), whenStopped()]); // one of those moves may win the game
    left.discard();
    const page = await fetchNewGame(form.isConnected ? form : restartForm());
    for (const part of document.querySelectorAll("[id][data-renew]")) {
      const fresh = page.getElementById(part.id);
      if (fresh) part.replaceWith(document.importNode(fresh, true));
    }
    document.title = page.title;
    takeOver(next, page);
  });
}

/** Never resolves if the answer is some other page, which the browser is sent to instead. */
async function fetchNewGame(form) {
  const body = new URLSearchParams(new FormData(form));
  const warning = warnIfSilent();
  const { response, text } = await persist(() => request(form.getAttribute("action"), body, "text/html"));
  clearTimeout(warning);
  clearNotice();
  const page = new DOMParser().parseFromString(text, "text/html");
  if (response.redirected && page.querySelector("#game[data-restarts]")) {
    history.replaceState(null, "", response.url);
    return page;
  }
  if (response.redirected) location.assign(response.url);
  else form.submit();
  return new Promise(() => {});
}

document.addEventListener("click", (event) => {
  const form = event.target.closest("[type=submit]")?.form;
  if (!form?.matches("[data-restart]") || !("restarts" in game.dataset)) return;
  event.preventDefault();
  restart(form);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "F2" || event.repeat) return;
  const keyed = Array.from(game.querySelectorAll("[aria-keyshortcuts=F2]"));
  keyed.find((button) => button.getClientRects().length)?.click();
});
