// A player's marks on the digits: "-" for none, "x" for ruled out and "o" for certain.
// The server keeps them, so they survive a reload.
import { postForJson, retrying } from "../posting.js";

const NEXT_MARK = { "-": "x", x: "o", o: "-" };
const LABELS = { "-": "unmarked", x: "ruledOut", o: "certain" };

/** Shows a mark on a note's button and on its key. The button's value is its digit and the mark that it sets next. */
export function showMark(button, mark) {
  const [digit] = button.value;
  button.value = digit + NEXT_MARK[mark];
  button.dataset.mark = mark;
  button.lastElementChild.textContent = button.parentElement.dataset[LABELS[mark]];
  button.form.querySelector(`[name=key][value="${digit}"]`).dataset.mark = mark;
}

export class Notes {
  constructor(game) {
    this.game = game;
    this.saving = Promise.resolve();
  }

  press(button) {
    const note = button.value;
    showMark(button, note[1]);
    this.saving = this.saving.then(() => this.save(note));
    this.game.connection.track(this.saving);
  }

  async save(note) {
    const { outbox, connection, scope } = this.game;
    const url = (await outbox.addressed).replace(/move\/$/, "keypad/");
    // After a restart the old game may be gone, and its notes no longer matter.
    await retrying(connection.notice, () => scope.closed || postForJson(url, { note }));
  }
}
