// The stages of a hint share one entry in the history, so that Back does not walk through them.
import "../../js/supported.js";

document.querySelector(".hint-stages")?.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.replace(link.href);
});
