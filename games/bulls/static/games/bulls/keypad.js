// Typing with the keys on the page.

export function pressKey(field, key) {
  const { selectionStart: start, selectionEnd: end } = field;
  if (key === "back") field.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
  else field.setRangeText(key, start, end, "end");
  field.dispatchEvent(new Event("input"));
}

/** Keeps the caret in the field while the keys are clicked, so that Enter still guesses. */
export function keepCaret(scope, keys, field) {
  scope.on(keys, "mousedown", (event) => {
    if (!event.target.closest("button")) return;
    event.preventDefault();
    field.focus({ preventScroll: true });
  });
}
