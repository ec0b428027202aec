// The Print button, which is hidden where no script runs.
import { mount } from "./mount.js";

mount("#print", (button, scope) => {
  button.hidden = false;
  scope.on(button, "click", () => window.print());

  // Many browsers print the address in the margin, and a worksheet's query would lead a pupil to its key.
  const address = location.href;
  scope.on(window, "beforeprint", () => history.replaceState(null, "", location.pathname));
  scope.on(window, "afterprint", () => history.replaceState(null, "", address));
});
