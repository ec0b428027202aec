// In a lesson or a drill, the game's keypad takes the place of a phone's own keyboard, which would cover the answers.
import { mount } from "../../js/mount.js";
import { keepCaret, pressKey } from "./keypad.js";

mount(".keypad", (keypad, scope) => {
  const field = document.getElementById("guess");

  function showNotes() {
    for (const note of field.form.querySelectorAll("[name=out]")) {
      keypad.querySelector(`[value="${note.value}"]`).dataset.mark = note.checked ? "x" : "-";
    }
  }

  field.inputMode = "none";
  field.setSelectionRange(field.value.length, field.value.length);
  keypad.hidden = false;
  keepCaret(scope, keypad, field);
  scope.on(keypad, "click", (event) => {
    const key = event.target.closest("button");
    if (key) pressKey(field, key.value);
  });
  scope.on(field.form, "change", showNotes);
  showNotes();
});
