// Copy buttons. Over plain HTTP there is no clipboard, so the text is selected instead.
import "../js/supported.js";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = button.dataset.done;
  } catch {
    field.focus();
    field.select();
    button.textContent = button.dataset.selected;
  }
});
