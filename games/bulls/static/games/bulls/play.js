import "../page.js";
import { recall, remember } from "../../js/storage.js";
import { announce, describeOutcome, form, game, inPlay, sendMove } from "../game.js";
import { keepCaret, pressKey } from "./keypad.js";
import { markDigit } from "./notes.js";

const SECOND_TAP_MS = 1000;

const field = document.getElementById("guess");
const clues = document.getElementById("clues");
const left = document.getElementById("guesses-left");
let guessedAt = -Infinity;

/** A half-typed guess outlives a reload, a hint and a change of language. */
const draftKey = () => `draft-${game.dataset.id}`;
const keepDraft = () => remember(draftKey(), field.value || null);

function setDraft(text) {
  field.value = text;
  field.setSelectionRange(text.length, text.length);
  keepDraft();
}

function guess(now) {
  if (!inPlay() || (!field.value && now - guessedAt < SECOND_TAP_MS)) return;
  guessedAt = now;
  sendMove({ guess: field.value });
  setDraft(""); // at once, so that the next guess can be typed while this one travels
}

function show(reply) {
  clues.innerHTML = reply.clues.trim();
  left.textContent = reply.guesses_left;
  const latest = clues.lastElementChild;
  if (reply.outcome) {
    document.getElementById("outcome-title").focus();
    announce(describeOutcome());
  } else if (latest) {
    latest.classList.add("fresh");
    clues.closest(".clue-sheet").scrollTop = 0; // the end, in a reversed column
    announce(`${latest.firstElementChild.getAttribute("aria-label")}: ${latest.querySelector(".words").innerText}`);
  }
}

if (form) {
  setDraft(recall(draftKey()) ?? field.value);
  field.addEventListener("input", keepDraft);
  document.addEventListener("game:renewed", keepDraft);

  // Enter in the field clicks Guess. Hint submits this form too, but from outside it.
  form.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    if (button.name === "key") pressKey(field, button.value);
    else if (button.name === "note") markDigit(button);
    else guess(event.timeStamp);
  });

  document.addEventListener("game:reply", ({ detail: reply }) => {
    if (reply.unplayed.length && !field.value) setDraft(reply.unplayed[0].guess);
    if (!reply.error) show(reply);
  });

  document.addEventListener("game:restart", () => {
    clues.textContent = "";
    left.textContent = left.dataset.most;
    setDraft("");
    field.focus();
    announce(clues.dataset.restarted);
  });

  keepCaret(form, field);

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
