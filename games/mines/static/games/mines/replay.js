// The controls of a replay: its keys, links, slider and Play button.
import { mount } from "../../js/mount.js";
import { ReplayPlayer } from "./replay-player.js";

const KEYS = {
  " ": (player) => player.toggle(),
  ArrowLeft: (player) => player.stopAt(player.step - 1),
  ArrowRight: (player) => player.stopAt(player.step + 1),
  g: (player) => player.stopAtNextGuess(),
  G: (player) => player.stopAtNextGuess(),
  "-": (player) => player.changeSpeed(-1),
  "+": (player) => player.changeSpeed(1),
  "=": (player) => player.changeSpeed(1),
};
// Left to itself, the slider would move by a millisecond.
const SCRUBBER_KEYS = { ArrowDown: KEYS.ArrowLeft, ArrowUp: KEYS.ArrowRight, Home: (player) => player.stopAt(0) };

/** Whether the focused element has a use of its own for the key. */
function isTaken({ key, target }) {
  if (key === " ") return target.matches("button, summary, select");
  return key.startsWith("Arrow") && target.matches(".board-scroll, select");
}

mount("#replay", (element, scope) => {
  for (const control of element.querySelectorAll("[data-scripted]")) control.hidden = false;
  const player = new ReplayPlayer(element);
  const { scrubber, playButton } = player;

  scope.on(document, "keydown", (event) => {
    const action = KEYS[event.key] ?? (event.target === scrubber && SCRUBBER_KEYS[event.key]);
    if (!action || event.altKey || event.ctrlKey || event.metaKey || isTaken(event)) return;
    event.preventDefault();
    action(player);
  });

  scope.on(element, "click", (event) => {
    const link = event.target.closest("a[href^='?step=']");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { by } = link.dataset;
    player.stopAt(by ? player.step + Number(by) : Number(new URL(link.href).searchParams.get("step")));
    if (link.closest(".moments, .play-and-luck")) element.scrollIntoView();
  });

  scope.on(scrubber, "input", () => {
    player.pause();
    player.seekTo(Number(scrubber.value));
  });
  scope.on(scrubber, "change", () => player.explain());
  scope.on(playButton, "click", () => player.toggle());
  scope.on(document, "visibilitychange", () => document.hidden && player.isPlaying && player.toggle());
  scope.onClose(() => player.pause());
});
