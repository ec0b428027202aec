// Plays a replay at its real pace, and steps or scrubs through it without reloading.
import "../../js/supported.js";
import { draw, explain, playback, replay, revealClick } from "./player-board.js";

const { clicks, elapsed, guesses } = playback;
const [playButton, scrubber, speed, clock] = ["play", "scrubber", "speed", "now"].map((id) => document.getElementById(id));

let step = 0; // how many clicks have been made
let now = 0; // in the game, in milliseconds
let animation = null;

function moveTo(newStep, ms = clicks[newStep]?.at ?? elapsed) {
  [step, now] = [newStep, ms];
  scrubber.value = ms;
  clock.textContent = (ms / 1000).toFixed(2);
  scrubber.setAttribute("aria-valuetext", `${clock.textContent}, ${step} / ${clicks.length}`);
}

function seek(ms) {
  const next = ms < elapsed ? clicks.findIndex(({ at }) => at >= ms) : -1;
  moveTo(next < 0 ? clicks.length : next, Math.min(ms, elapsed));
  draw(step);
}

function stopAt(wanted) {
  halt();
  moveTo(Math.min(Math.max(wanted, 0), clicks.length));
  explain(step);
}

function swapLabel() {
  [playButton.textContent, playButton.dataset.other] = [playButton.dataset.other, playButton.textContent];
}

function play() {
  if (now >= elapsed) moveTo(0, 0);
  if (replay.querySelector(".board").getBoundingClientRect().bottom > innerHeight) replay.scrollIntoView();
  swapLabel();
  let last = performance.now();
  const tick = () => {
    const time = performance.now();
    seek(now + (time - last) * speed.value);
    last = time;
    if (now >= elapsed) stopAt(clicks.length);
    else animation = requestAnimationFrame(tick);
  };
  animation = requestAnimationFrame(tick);
}

function halt() {
  if (animation === null) return;
  cancelAnimationFrame(animation);
  animation = null;
  swapLabel();
}

function toggle() {
  if (animation === null) return play();
  halt();
  explain(step);
}

function changeSpeed(by) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + by, 0), speed.length - 1);
}

const KEYS = {
  " ": toggle,
  ArrowLeft: () => stopAt(step - 1),
  ArrowRight: () => stopAt(step + 1),
  g: () => stopAt(guesses.find((guess) => guess > step) ?? guesses[0] ?? step),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
};
// Left to itself, the slider would move by a millisecond.
const SCRUBBER_KEYS = { ArrowDown: KEYS.ArrowLeft, ArrowUp: KEYS.ArrowRight, Home: () => stopAt(0) };

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const action = KEYS[key === "G" ? "g" : key] ?? (target === scrubber && SCRUBBER_KEYS[key]);
  const ownsKey = key === " " ? "button, summary, select" : key.startsWith("Arrow") && ".board-scroll, select";
  if (!action || event.altKey || event.ctrlKey || event.metaKey || (ownsKey && target.matches(ownsKey))) return;
  event.preventDefault();
  action();
});

replay.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='?step=']");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  stopAt(link.dataset.by ? step + Number(link.dataset.by) : Number(new URL(link.href).searchParams.get("step")));
  if (link.closest(".moments")) replay.scrollIntoView();
});

scrubber.addEventListener("input", () => {
  halt();
  seek(Number(scrubber.value));
});
scrubber.addEventListener("change", () => explain(step));
playButton.addEventListener("click", toggle);
document.addEventListener("visibilitychange", () => document.hidden && animation !== null && toggle());

for (const control of replay.querySelectorAll("[data-scripted]")) control.hidden = false;
moveTo(Number(replay.dataset.step));
revealClick();
