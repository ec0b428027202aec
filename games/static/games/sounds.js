// Quiet sounds, which the browser makes by itself, and their switch on the board.
import { mount } from "../js/mount.js";
import { postForJson } from "./posting.js";

const VOLUME = 0.07;
// Each sound is some notes in hertz, and the seconds from one note to the next.
const SOUNDS = {
  move: [[520], 0.03],
  flag: [[740, 990], 0.04],
  won: [[523, 659, 784, 1047], 0.1],
  lost: [[294, 233, 175], 0.14],
};

let audio;

const isOn = () => document.getElementById("sound")?.getAttribute("aria-pressed") === "true";

/** Plays "move", "flag", "won" or "lost", if sounds are on. It waits for a task of its own, and so holds up no move. */
export function playSound(name) {
  if (isOn()) setTimeout(playNotes, 0, ...SOUNDS[name]);
}

/** A browser starts a page's sound only after a click or a key, and a phone stops it when the page is out of sight. */
function startAudio() {
  audio ??= new AudioContext();
  audio.resume();
}

function playNotes(notes, gap) {
  startAudio();
  notes.forEach((hertz, index) => {
    const start = audio.currentTime + index * gap;
    const end = start + 3 * gap;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(VOLUME / 100, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}

mount("#sound", (button, scope) => {
  let saving = Promise.resolve(); // Presses are saved in turn, so that the last one wins on a slow line.
  button.hidden = false;
  // A move sounds when its reply comes, but Safari starts the sound only while the page is handling a click.
  scope.on(document, "click", () => isOn() && startAudio());
  scope.on(button, "mousedown", (event) => event.preventDefault()); // The keys must still go to the game.
  scope.on(button, "click", () => {
    button.setAttribute("aria-pressed", !isOn());
    playSound("flag");
    // Without a connection the switch still holds for this page, and the next page shows what was saved.
    saving = saving.then(() => postForJson(button.dataset.url, { sound: isOn() ? "on" : "off" })).catch(() => {});
  });
});
