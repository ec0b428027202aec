// A download leaves its page open, with the password still typed in for the next person at this computer.
import { mount } from "./mount.js";

mount("form[data-forget-password]", (form, scope) => {
  // The browser reads the form's fields only after this event, so the password is cleared a moment later.
  scope.on(form, "submit", () => setTimeout(() => (form.elements.password.value = "")));
});
