// What every game's page does: send moves, and show the replies. Each game draws its own part on these events:
//   game:reply    the server has answered; `detail` is its reply, with the `unplayed` moves
//   game:restart  a blank game is wanted at once
//   game:renewed  the new game's parts are in; `detail` is its page
import "../js/supported.js";
import { forgetStart, resetClock, setClock, timeMove } from "./clock.js";
import { WORDS, whenStopped } from "./notice.js";
import { Outbox, openSocket } from "./outbox.js";

export const game = document.getElementById("game");
export const form = document.getElementById("move");
const refusal = document.getElementById("refusal");
const own = "socket" in game.dataset;
let outbox = newOutbox();

if (own) {
  openSocket(game.dataset.socket);
  outbox.addressTo(game.dataset);
}

export const inPlay = () => own && game.dataset.status === "playing";
export const sendMove = (move, startsClock) => outbox.add({ ...move, at_ms: timeMove(startsClock) });
export const unanswered = () => outbox.moves;
export const refresh = () => outbox.refresh();
export const isAddressed = () => Boolean(outbox.game);

/** The address to which the game on show sends its moves, once it is known. */
export const moveUrl = () => outbox.addressed;

/** Resolves once the moves made so far are stored, or never will be. */
export const delivered = () => Promise.race([outbox.emptied(), whenStopped()]);

export const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

export function announce(text) {
  const announcer = document.getElementById("announcer");
  // A live region stays silent if its text does not change.
  announcer.textContent = announcer.textContent === text ? `${text}\u00a0` : text;
}

export function describeOutcome() {
  const parts = document.querySelectorAll("#outcome :is(h2, .best, .figures:not(.minor))");
  return Array.from(parts, (part) => part.innerText).join(" ");
}

/** Shows a blank game, which takes moves at once. Gives the outboxes of the game that is left and of the new one. */
export function beginAgain() {
  const left = outbox;
  outbox = newOutbox();
  game.dataset.status = "playing";
  refusal.textContent = "";
  showTurn(0);
  resetClock();
  tell("game:restart");
  return [left, outbox];
}

/** Takes the new game from its page, unless the player has restarted again meanwhile. */
export function takeOver(next, page) {
  const { dataset } = page.getElementById("game");
  if (next === outbox) {
    Object.assign(game.dataset, dataset);
    form.setAttribute("action", dataset.url);
    resetClock(page);
    tell("game:renewed", page);
  }
  next.addressTo(dataset);
}

function newOutbox() {
  const made = new Outbox(Number(game.dataset.batch), (reply, unplayed) => made === outbox && show(reply, unplayed));
  return made;
}

function show(reply, unplayed) {
  if (reply.paused) location.reload(); // by another tab
  const whyUnplayed = reply.status === "playing" ? WORDS.stale : WORDS.ended;
  refusal.textContent = reply.error ?? (unplayed.length ? whyUnplayed : "");
  if (!reply.error) {
    if (String(reply.turn) !== form.elements.turn.value) showTurn(reply.turn);
    game.dataset.status = reply.status;
    setClock(reply.elapsed_ms, reply.clock_runs);
    if (reply.outcome) document.getElementById("outcome").innerHTML = reply.outcome;
  }
  if (unplayed.length && !unanswered().length) forgetStart();
  tell("game:reply", { ...reply, unplayed });
}

function showTurn(turn) {
  form.elements.turn.value = turn;
  document.getElementById("hint")?.remove();
  for (const part of document.querySelectorAll("[data-after-move]")) part.hidden = !turn;
  for (const part of document.querySelectorAll("[data-before-move]")) part.hidden = Boolean(turn);
  if (location.search) history.replaceState(null, "", location.pathname); // it spoke of the turn before
}
