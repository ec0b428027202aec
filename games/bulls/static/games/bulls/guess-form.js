// Typing and sending a guess, by the keypad or the keyboard.
import { tabStorage } from "../../js/storage.js";
import { playSound } from "../sounds.js";
import { keepCaret, pressKey } from "./keypad.js";
import { Notes } from "./notes.js";

const DOUBLE_TAP_MS = 1000;

export function listenToGuessForm(game, field) {
  const { form, scope } = game;
  const notes = new Notes(game);
  let guessedAt = -Infinity;

  // A half-typed guess outlives a reload, a hint and a change of language.
  const draftKey = () => `draft-${game.id}`;
  const saveDraft = () => game.id && tabStorage.set(draftKey(), field.value || null);

  function setDraft(text) {
    field.value = text;
    field.setSelectionRange(text.length, text.length);
    saveDraft();
  }

  // On a slow line, a guess stays faintly in the field until its answer comes.
  function showUnanswered() {
    field.placeholder = game.unanswered.map((move) => move.guess).join(" ");
  }

  function guess(now) {
    if (!game.inPlay || (!field.value && now - guessedAt < DOUBLE_TAP_MS)) return;
    guessedAt = now;
    game.send({ guess: field.value });
    setDraft(""); // The next guess can be typed while this one travels.
    showUnanswered();
  }

  setDraft(tabStorage.get(draftKey()) ?? field.value);
  showUnanswered();
  keepCaret(scope, form, field);
  scope.on(field, "input", saveDraft);
  game.on("game:created", saveDraft);
  game.on("game:reply", showUnanswered);
  game.on("game:reply", ({ unplayed }) => unplayed.length && !field.value && setDraft(unplayed[0].guess));

  // Enter in the field clicks Guess. Hint submits this form too, but from outside it.
  scope.on(form, "click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    if (button.name === "note") playSound("flag");
    if (button.name === "key") pressKey(field, button.value);
    else if (button.name === "note") notes.press(button);
    else guess(event.timeStamp);
  });

  scope.on(field, "keydown", (event) => {
    // Safari ends an input method's composition before the key arrives, and leaves only the key code 229.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && (composing || event.repeat)) event.preventDefault();
  });

  // Typing anywhere on the page goes to the field.
  scope.on(document, "keydown", (event) => {
    const types = /^([0-9]|Backspace)$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    const enters = event.key === "Enter" && event.target.matches("body, .clue-sheet");
    if ((types || enters) && game.inPlay) field.focus();
  });
}
