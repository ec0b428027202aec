// One game on the page: it sends moves, and shows the part of each reply that all game types share.
// It fires two events on its element, which a game type hears through `game.on`:
//   game:reply    The server has answered. `detail` is its reply, with the `unplayed` moves.
//   game:created  After a restart, the server has made this game. `detail` is its page.
// Another script can fire `game:refresh` there, to have the game ask the server how it stands.
import { Scope } from "../js/mount.js";
import { fetchPage } from "../js/request.js";
import { swap } from "../js/swap.js";
import { Clock } from "./clock.js";
import { Outbox } from "./outbox.js";
import { playSound } from "./sounds.js";

export class Game {
  constructor(element, connection) {
    Object.assign(this, { element, connection, scope: new Scope() });
    this.form = document.getElementById("move");
    this.refusal = document.getElementById("refusal");
    this.isOwn = "socket" in element.dataset;
    this.id = element.dataset.id; // After a restart there is none until the server has answered.
    this.clock = new Clock(this.scope, element.querySelector("[role=timer]"));
    this.outbox = new Outbox(connection, Number(element.dataset.batch), (...answer) => this.showReply(...answer));
    if (this.id) this.clock.read(element);
    if (this.id && this.isOwn) this.outbox.addressTo(element.dataset);
    this.on("game:refresh", () => this.outbox.refresh());
  }

  get inPlay() {
    return this.isOwn && this.element.dataset.status === "playing";
  }

  /** The moves that the server has not answered yet. */
  get unanswered() {
    return this.outbox.moves;
  }

  send(move) {
    this.outbox.add({ ...move, at_ms: this.clock.ms });
  }

  on(type, listener) {
    this.scope.on(this.element, type, (event) => listener(event.detail));
  }

  emit(type, detail) {
    this.element.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Has a screen reader say the text. */
  announce(text) {
    const announcer = document.getElementById("announcer");
    // A live region stays silent if its text does not change.
    announcer.textContent = announcer.textContent === text ? `${text}\u00a0` : text;
  }

  announceOutcome() {
    const parts = this.element.querySelectorAll("#outcome :is(h2, .best, .figures:not(.minor))");
    this.announce(Array.from(parts, (part) => part.innerText).join(" "));
  }

  /** Wipes the markup that all game types share back to a new game's. */
  wipe() {
    delete this.element.dataset.id;
    this.element.dataset.status = "playing";
    this.refusal.textContent = "";
    this.showTurn(0);
  }

  /** Takes this game's id from its page. Its moves are still sent if the player has restarted again meanwhile. */
  created(page) {
    const served = page.getElementById("game");
    this.id = served.dataset.id;
    if (!this.scope.closed) {
      Object.assign(this.element.dataset, served.dataset);
      this.form.setAttribute("action", served.dataset.url);
      this.clock.read(served);
      this.emit("game:created", page);
    }
    this.outbox.addressTo(served.dataset);
  }

  showReply(reply, unplayed) {
    if (this.scope.closed) return;
    if (reply.paused) location.reload(); // Another tab has paused the game.
    const { stale, ended } = this.connection.notice.words;
    const whyUnplayed = reply.status === "playing" ? stale : ended;
    this.refusal.textContent = reply.error ?? (unplayed.length ? whyUnplayed : "");
    if (!reply.error) {
      if (String(reply.turn) !== this.form.elements.turn.value) this.showTurn(reply.turn);
      if (this.inPlay && reply.status !== "playing") playSound(reply.status === "won" ? "won" : "lost");
      this.element.dataset.status = reply.status;
      this.clock.set(reply.elapsed_ms, reply.clock_runs);
      if (reply.outcome) this.showOutcome(reply.outcome);
    }
    if (!this.unanswered.length) this.clock.settle();
    this.emit("game:reply", { ...reply, unplayed });
  }

  /** If the solver's verdict or the race's score is not ready yet, the parts that need it are fetched afterwards. */
  async showOutcome(html) {
    document.getElementById("outcome").innerHTML = html;
    const page = this.element.querySelector("#outcome [data-awaited]") && (await fetchPage(location.pathname));
    if (!page || this.scope.closed) return;
    swap(page, "#medals, #steps-done, #after-game[data-awaited]");
    if (this.element.querySelector("#medals .best")) this.announceOutcome();
  }

  showTurn(turn) {
    this.form.elements.turn.value = turn;
    document.getElementById("hint")?.remove();
    for (const part of this.element.querySelectorAll("[data-after-move]")) part.hidden = !turn;
    for (const part of this.element.querySelectorAll("[data-before-move]")) part.hidden = Boolean(turn);
    if (location.search) history.replaceState(null, "", location.pathname); // The query named a step of the old hint.
  }
}
