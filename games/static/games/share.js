// Copy buttons. Over plain HTTP there is no clipboard, so the text is selected instead.
import { mount } from "../js/mount.js";

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = button.dataset.done;
  } catch {
    field.focus();
    field.select();
    button.textContent = button.dataset.selected;
  }
}

mount("main", (main, scope) => {
  scope.on(main, "click", ({ target }) => {
    const button = target.closest("[data-copy]");
    if (button) copy(button);
  });
});
