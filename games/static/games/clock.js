// Shows the server's clock, ticks between its replies, and gives each move its time.
import { minutesAndSeconds } from "../js/time.js";

export class Clock {
  constructor(scope, face) {
    this.face = face;
    this.startedAt = null; // By `performance.now()`. It is null while the clock stands still.
    this.stoppedMs = 0;
    this.startedEarly = false;
    scope.onClose(() => clearTimeout(this.timer));
    this.tick();
  }

  get ms() {
    return this.startedAt === null ? this.stoppedMs : Math.round(performance.now() - this.startedAt);
  }

  /** Takes the time from a game's element as the server rendered it. */
  read(element) {
    const { dataset } = element.querySelector("[role=timer]");
    this.set(Number(dataset.ms), "running" in dataset);
  }

  /** Takes the server's time. */
  set(ms, running) {
    this.stoppedMs = ms;
    if (running) {
      // A slow reply can only make the start look later, so the earliest estimate is the best.
      this.startedAt = Math.min(this.startedAt ?? Infinity, performance.now() - ms);
      this.startedEarly = false;
    } else if (!this.startedEarly) {
      this.startedAt = null;
    }
    this.tick();
  }

  /** Starts with the player's first move, before the server has heard of it. */
  startEarly() {
    if (this.startedAt !== null) return;
    this.startedAt = performance.now();
    this.startedEarly = true;
    this.tick();
  }

  /** Stops again if the server has answered every move, and its own clock is not running. */
  cancelEarlyStart() {
    if (!this.startedEarly) return;
    this.startedEarly = false;
    this.set(this.stoppedMs, false);
  }

  tick() {
    const { ms } = this;
    const text = minutesAndSeconds(Math.floor(ms / 1000));
    if (this.face.textContent !== text) this.face.textContent = text; // Writing the same text would cost a layout.
    clearTimeout(this.timer);
    if (this.startedAt !== null) this.timer = setTimeout(() => this.tick(), 1000 - (ms % 1000));
  }
}
