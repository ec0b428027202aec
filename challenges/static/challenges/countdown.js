// Keeps the time until the next daily true, and fetches the new day's page when it has come.
// A site on a home screen has no reload button, and may be left open for days.
import { mount } from "../js/mount.js";
import { poll } from "../js/poll.js";

const EVERY_MS = 5000;

mount("[data-seconds-left]", (element, scope) => {
  const due = Date.now() + element.dataset.secondsLeft * 1000;
  const [hours, minutes] = element.querySelectorAll("b");
  poll(scope, EVERY_MS, () => {
    const left = Math.max(0, Math.ceil((due - Date.now()) / 60000));
    [hours.textContent, minutes.textContent] = [Math.floor(left / 60), left % 60];
    if (left || !navigator.onLine || document.activeElement.matches("input")) return;
    scope.close();
    location.reload();
  });
});
