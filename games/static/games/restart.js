// F2, Restart and Again need no page load. A blank game shows at once, and the new game's page is fetched behind it.
// Each element with an id and `data-renew` is then swapped for the one on that page.
import { parseHtml } from "../js/request.js";
import { swap } from "../js/swap.js";
import { post, retrying } from "./posting.js";

const restartForm = () => document.querySelector("#outcome [data-restart]") ?? document.querySelector("[data-restart]");

/** Calls `restart(form)` in place of sending a form that asks for a new game. */
export function onRestart(element, scope, restart) {
  scope.on(element, "click", (event) => {
    const form = event.target.closest("[type=submit]")?.form;
    if (!form?.matches("[data-restart]") || !("restarts" in element.dataset)) return;
    event.preventDefault();
    restart(form);
  });

  scope.on(document, "keydown", (event) => {
    if (event.key !== "F2" || event.repeat) return;
    const buttons = Array.from(element.querySelectorAll("[aria-keyshortcuts=F2]"));
    buttons.find((button) => button.getClientRects().length)?.click();
  });
}

/** Has the server replace the `previous` game with the `next`, which is already on show. */
export async function createOnServer(form, previous, next) {
  const { notice } = next.connection;
  await Promise.race([previous.outbox.emptied(), notice.stopped]); // One of those moves may win the previous game.
  previous.outbox.discard();
  const page = await fetchNewGame(form.isConnected ? form : restartForm(), notice);
  swap(page, "[id][data-renew]");
  document.title = page.title;
  next.created(page);
}

/** If the answer is some other page, the browser goes there instead, and this never resolves. */
async function fetchNewGame(form, notice) {
  const fields = new FormData(form);
  const warning = notice.warnIfSilent();
  const { response, text } = await retrying(notice, () => post(form.getAttribute("action"), fields, "text/html"));
  clearTimeout(warning);
  notice.clear();
  const page = parseHtml(text);
  if (response.redirected && page.querySelector("#game[data-restarts]")) {
    history.replaceState(null, "", response.url);
    return page;
  }
  if (response.redirected) location.assign(response.url);
  else form.submit();
  return new Promise(() => {});
}
