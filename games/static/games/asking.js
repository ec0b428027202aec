// The questions before Hint, Give up and Restart. They open without a script; this closes them.
const asked = () => document.querySelectorAll(".ask[open]");

function close(question) {
  if (question.contains(document.activeElement)) question.firstElementChild.focus();
  question.open = false;
}

document.addEventListener("click", ({ target }) => {
  for (const question of asked()) {
    if (!question.contains(target) || target.closest("[data-close]")) close(question);
  }
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && asked().forEach(close));

// `toggle` does not bubble, but it can be caught on its way down.
document.addEventListener("toggle", ({ target }) => target.matches(".ask[open]") && offerNo(target), true);

function offerNo(question) {
  question.querySelector("[data-close]").hidden = false;
  question.firstElementChild.focus(); // F2 opens one from anywhere
}

document.addEventListener("game:restart", () => asked().forEach(close));
