// Puts the game's keypad in place of a phone's own keyboard, which would cover the answers.
import { keepCaret, pressKey } from "./keypad.js";

const field = document.getElementById("guess");
const keypad = document.querySelector(".keypad");

function showNotes() {
  for (const note of document.querySelectorAll("[name=out]")) {
    keypad.querySelector(`[value="${note.value}"]`).dataset.mark = note.checked ? "x" : "-";
  }
}

if (field) {
  field.inputMode = "none";
  field.setSelectionRange(field.value.length, field.value.length);
  keypad.hidden = false;
  keepCaret(keypad, field);
  keypad.addEventListener("click", (event) => {
    const key = event.target.closest("button");
    if (key) pressKey(field, key.value);
  });
  field.form.addEventListener("change", showNotes);
  showNotes();
}
