// The Print button, which is hidden where no script runs.
import { mount } from "../js/mount.js";

mount("#print", (button, scope) => {
  button.hidden = false;
  scope.on(button, "click", () => window.print());
});
