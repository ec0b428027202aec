// Sends the answer to a question without loading the page again, which a hundred devices would do together.
import { mount } from "../js/mount.js";
import { parseHtml, parseJson, request } from "../js/request.js";
import { swap } from "../js/swap.js";

const TIMEOUT_MS = 8000;

mount("form#own-answer", (form, scope) => {
  const alert = form.querySelector("[role=alert]");
  let pressed = null; // Safari 15 does not say which button sent a form.
  let sending = false;

  scope.on(form, "click", (event) => (pressed = event.target.closest("button")));
  scope.on(form, "submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    const body = new URLSearchParams(new FormData(form));
    if (pressed?.name) body.set(pressed.name, pressed.value);
    const options = { method: "POST", headers: { Accept: "application/json" }, body, timeoutMs: TIMEOUT_MS };
    sending = true;
    const { text } = await request(form.action, options).catch(() => ({}));
    sending = false;
    const reply = parseJson(text);
    if (!reply?.html) {
      alert.textContent = reply?.error ?? form.dataset.offline;
    } else if (!scope.closed) {
      swap(parseHtml(reply.html), "#own-answer");
      document.querySelector("#own-answer .notice").focus();
    }
  });
});
