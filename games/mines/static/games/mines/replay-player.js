// A replay's position in time. It plays at the game's real pace, and steps or scrubs without reloading the page.
import { ReplayBoard } from "./replay-board.js";

const clamp = (value, most) => Math.min(Math.max(value, 0), most);

export class ReplayPlayer {
  constructor(element) {
    const part = (id) => document.getElementById(id);
    this.playback = JSON.parse(part("playback").textContent);
    this.board = new ReplayBoard(element, this.playback);
    Object.assign(this, { element, scrubber: part("scrubber"), speed: part("speed"), clock: part("now") });
    this.playButton = part("play-pause");
    this.animation = null;
    this.moveTo(Number(element.dataset.step));
  }

  get isPlaying() {
    return this.animation !== null;
  }

  /** `step` is how many clicks have been made, and `ms` is the time in the game. */
  moveTo(step, ms = this.playback.clicks[step]?.at ?? this.playback.elapsed) {
    Object.assign(this, { step, ms });
    this.scrubber.value = ms;
    this.clock.textContent = (ms / 1000).toFixed(2);
    this.scrubber.setAttribute("aria-valuetext", `${this.clock.textContent}, ${step} / ${this.playback.clicks.length}`);
  }

  seekTo(ms) {
    const { clicks, elapsed } = this.playback;
    const next = ms < elapsed ? clicks.findIndex(({ at }) => at >= ms) : -1;
    this.moveTo(next < 0 ? clicks.length : next, Math.min(ms, elapsed));
    this.board.drawStep(this.step);
  }

  stopAt(step) {
    this.pause();
    this.moveTo(clamp(step, this.playback.clicks.length));
    this.explain();
  }

  stopAtNextGuess() {
    const { guesses } = this.playback;
    this.stopAt(guesses.find((guess) => guess > this.step) ?? guesses[0] ?? this.step);
  }

  explain() {
    this.board.explain(this.step);
  }

  toggle() {
    if (!this.isPlaying) return this.play();
    this.pause();
    this.explain();
  }

  play() {
    const { clicks, elapsed } = this.playback;
    if (this.ms >= elapsed) this.moveTo(0, 0);
    if (this.board.part(".board").getBoundingClientRect().bottom > innerHeight) this.element.scrollIntoView();
    this.swapLabel();
    let lastFrameAt = performance.now();
    const tick = () => {
      const now = performance.now();
      this.seekTo(this.ms + (now - lastFrameAt) * this.speed.value);
      lastFrameAt = now;
      if (this.ms >= elapsed) this.stopAt(clicks.length);
      else this.animation = requestAnimationFrame(tick);
    };
    this.animation = requestAnimationFrame(tick);
  }

  pause() {
    if (!this.isPlaying) return;
    cancelAnimationFrame(this.animation);
    this.animation = null;
    this.swapLabel();
  }

  changeSpeed(by) {
    this.speed.selectedIndex = clamp(this.speed.selectedIndex + by, this.speed.length - 1);
  }

  /** The button says Play or Pause, and keeps the other word in `data-other`. */
  swapLabel() {
    const button = this.playButton;
    [button.textContent, button.dataset.other] = [button.dataset.other, button.textContent];
  }
}
