import { announce, describeOutcome, enqueue, inPlay, sendMove } from "../game.js";
import { markDigit } from "./notes.js";

const form = document.getElementById("move");
const field = document.getElementById("guess");
const clues = document.getElementById("clues");

function pressKey(key) {
  const { selectionStart: start, selectionEnd: end } = field;
  if (key === "back") field.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
  else field.setRangeText(key, start, end, "end");
}

function guess() {
  const typed = field.value;
  field.value = ""; // at once, so that the next guess can be typed while this one travels
  enqueue(async () => {
    if (!inPlay()) return;
    const turn = form.elements.turn.value;
    const reply = await sendMove([["guess", typed]]);
    // A stale turn was taken either by another tab, or by this very guess before its reply was lost.
    const counted = reply.guesses?.[turn]?.guess === typed.normalize("NFKC").replace(/\D/g, "");
    if (!counted && !field.value) field.value = typed;
    if (!reply.error) show(reply);
  });
}

function show(reply) {
  clues.innerHTML = reply.clues;
  document.getElementById("guesses-left").textContent = reply.guesses_left;
  if (reply.outcome) {
    document.getElementById("outcome-title").focus();
    announce(describeOutcome());
    return;
  }
  const latest = clues.lastElementChild;
  latest.classList.add("fresh");
  clues.closest(".clue-sheet").scrollTop = 0; // the end, in a reversed column
  announce(`${latest.firstElementChild.getAttribute("aria-label")}: ${latest.querySelector(".words").innerText}`);
}

if (form) {
  field.setSelectionRange(field.value.length, field.value.length);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    if (button?.name === "key") pressKey(button.value);
    else if (button?.name === "note") markDigit(button);
    else guess();
  });

  // The caret stays in the field while the keypad is clicked, so that Enter still guesses.
  form.addEventListener("mousedown", (event) => {
    if (!event.target.closest("button")) return;
    event.preventDefault();
    field.focus({ preventScroll: true });
  });

  field.addEventListener("keydown", (event) => {
    // Safari ends the composition before the key arrives, and leaves only the key code 229.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && (composing || event.repeat)) event.preventDefault();
  });

  document.addEventListener("keydown", (event) => {
    const types = /^([0-9]|Backspace)$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    const enters = event.key === "Enter" && event.target.matches("body, .clue-sheet");
    if ((types || enters) && inPlay()) field.focus();
  });
}
