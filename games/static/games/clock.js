// Shows the server's clock, ticks between its replies, and gives each move its time.
import { minutesAndSeconds } from "../js/time.js";

export class Clock {
  constructor(scope, face) {
    this.face = face;
    this.server = { ms: 0, running: false, at: 0 }; // The server's latest reading, and when it arrived.
    this.startedAt = null; // The best estimate of the start, by `performance.now()`, or null before there is one.
    this.startedHere = false; // Whether this page saw the start itself, and so knows it better than a slow reply does.
    scope.onClose(() => clearTimeout(this.timer));
    this.tick();
  }

  /** The time of a move that is made now. */
  get ms() {
    return this.startedAt === null ? 0 : Math.round(performance.now() - this.startedAt);
  }

  /** Takes the time from a game's element as the server rendered it. */
  read(element) {
    const { dataset } = element.querySelector("[role=timer]");
    this.set(Number(dataset.ms), "running" in dataset);
  }

  /** Takes the time from the server. */
  set(ms, running) {
    this.server = { ms, running, at: performance.now() };
    // A slow reply can only make the start look later, so the earliest estimate is the best.
    if (running) this.startedAt = Math.min(this.startedAt ?? Infinity, this.server.at - ms);
    this.tick();
  }

  /** Starts with the player's first move, before the server has heard of it. */
  startHere() {
    if (this.startedAt !== null) return;
    Object.assign(this, { startedAt: performance.now(), startedHere: true });
    this.tick();
  }

  /** For when the server has answered every move: if its clock stands still, so does this one. */
  settle() {
    if (this.server.running) return;
    Object.assign(this, { startedAt: null, startedHere: false });
    this.tick();
  }

  tick() {
    const { server, startedHere } = this;
    const ms = startedHere ? this.ms : server.ms + (server.running ? performance.now() - server.at : 0);
    const text = minutesAndSeconds(Math.floor(ms / 1000));
    if (this.face.textContent !== text) this.face.textContent = text; // Writing the same text would cost a layout.
    clearTimeout(this.timer);
    if (startedHere || server.running) this.timer = setTimeout(() => this.tick(), Math.ceil(1000 - (ms % 1000)));
  }
}
