// The Print button, which is hidden where no script runs.
import { mount } from "./mount.js";

mount("#print", (button, scope) => {
  button.hidden = false;
  scope.on(button, "click", () => window.print());
});
