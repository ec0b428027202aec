// Marks on the digits. The server keeps them, so they survive a reload.
import { persist, post } from "../connection.js";
import { moveUrl } from "../game.js";
import { waitFor } from "../leaving.js";

const NEXT = { "-": "x", x: "o", o: "-" };
const NAMES = { "-": "unmarked", x: "ruledOut", o: "certain" };

let saving = Promise.resolve();

function show(button, mark) {
  const [digit] = button.value;
  button.value = digit + NEXT[mark];
  button.dataset.mark = mark;
  button.lastElementChild.textContent = button.parentElement.dataset[NAMES[mark]];
  document.querySelector(`[name=key][value="${digit}"]`).dataset.mark = mark;
}

export function markDigit(button) {
  const [note, game] = [button.value, moveUrl()];
  show(button, note[1]);
  saving = saving.then(async () => {
    const url = await game;
    // After a restart the old game may be gone, and its notes no longer matter.
    await persist(() => game === moveUrl() && post(url.replace(/move\/$/, "keypad/"), { note }));
  });
  waitFor(saving);
}

document.addEventListener("game:restart", () => {
  for (const button of document.querySelectorAll("[name=note]")) show(button, "-");
});
