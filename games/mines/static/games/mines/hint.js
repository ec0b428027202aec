// The stages of a hint share one entry in the history, so that Back does not walk through them.
import { mount } from "../../js/mount.js";

mount(".hint-stages", (stages, scope) => {
  scope.on(stages, "click", (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    location.replace(link.href);
  });
});
