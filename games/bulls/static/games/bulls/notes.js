// Marks on the digits. The server keeps them, so they survive a reload.
import { post } from "../connection.js";
import { enqueue } from "../game.js";

const NEXT = { "-": "x", x: "o", o: "-" };
const NAMES = { "-": "unmarked", x: "ruledOut", o: "certain" };

export function markDigit(button) {
  const note = button.value;
  const [digit, mark] = note;
  button.value = digit + NEXT[mark];
  button.dataset.mark = mark;
  button.lastElementChild.textContent = button.parentElement.dataset[NAMES[mark]];
  document.querySelector(`[name=key][value="${digit}"]`).dataset.mark = mark;
  enqueue(() => post(button.formAction, [["note", note]]));
}
