// The questions before Hint, Give up and Restart. They are `<details>`, which open without a script. This adds ways
// to close them.
const openQuestions = () => document.querySelectorAll(".ask[open]");

function close(question) {
  if (question.contains(document.activeElement)) question.firstElementChild.focus();
  question.open = false;
}

function onOpen(question) {
  question.querySelector("[data-close]").hidden = false;
  question.firstElementChild.focus(); // F2 opens a question wherever the focus is.
}

export const closeConfirmations = () => openQuestions().forEach(close);

export function watchConfirmations(scope) {
  scope.on(document, "click", ({ target }) => {
    for (const question of openQuestions()) {
      if (!question.contains(target) || target.closest("[data-close]")) close(question);
    }
  });
  scope.on(document, "keydown", ({ key }) => key === "Escape" && closeConfirmations());
  // `toggle` does not bubble, but it can be captured on its way down.
  scope.on(document, "toggle", ({ target }) => target.matches(".ask[open]") && onOpen(target), { capture: true });
}
