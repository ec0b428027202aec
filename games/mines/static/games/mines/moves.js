// Clicks on their way to the server, and the board as the server answers them.
import { playSound } from "../sounds.js";
import { FLAG, HIDDEN, WRONG_FLAG } from "./board.js";

const TOGGLED = { [HIDDEN]: FLAG, [FLAG]: HIDDEN };
const OPENING = ["open", "left"];

export class Moves {
  constructor(game, board) {
    Object.assign(this, { game, board, minesLeft: document.getElementById("mines-left") });
    this.confirmed = [...board.marks]; // The marks as the server last gave them.
    game.on("game:reply", (reply) => this.showReply(reply));
    game.on("game:created", (page) => {
      this.confirmed = Array.from(page.getElementById("board").dataset.marks);
      this.redraw();
    });
    if (game.inPlay) this.redraw();
  }

  click(action, cell) {
    const { game, board } = this;
    if (!game.inPlay) return;
    if (OPENING.includes(action) && board.marks[cell] === HIDDEN) game.clock.startHere();
    if (action === "flag" && board.isClosed(cell)) playSound("flag");
    game.send({ action, cell: board.buttons[cell].value });
    this.redraw();
  }

  /** Shows a cell's flag as toggled, without telling the server. Undefined takes that back. */
  previewFlag(cell) {
    this.previewed = this.game.inPlay ? cell : undefined;
    this.redraw();
  }

  unansweredCells(...actions) {
    const moves = this.game.unanswered.filter((move) => actions.includes(move.action));
    return moves.map((move) => this.board.cellNamed(move.cell));
  }

  /** Draws the server's board, with what can be known of the clicks that it has not answered yet. */
  redraw() {
    const { board, minesLeft } = this;
    const marks = [...this.confirmed];
    for (const cell of this.unansweredCells("flag").concat(this.previewed ?? [])) {
      marks[cell] = TOGGLED[marks[cell]] ?? marks[cell];
    }
    board.paint(marks);
    board.press("waiting", this.unansweredCells(...OPENING));
    const flags = marks.filter((mark) => mark === FLAG || mark === WRONG_FLAG);
    const left = String(board.table.dataset.mines - flags.length);
    if (minesLeft.textContent !== left) minesLeft.textContent = left; // Writing the same text would cost a layout.
  }

  showReply(reply) {
    const before = this.confirmed;
    this.confirmed = Object.assign(Array.from(reply.marks ?? before), reply.changes);
    const changed = this.confirmed.flatMap((mark, cell) => (mark === before[cell] ? [] : [cell]));
    if (changed.length) this.board.clearHint();
    this.redraw();
    if (reply.outcome) {
      this.board.disable();
      this.game.announceOutcome();
      this.showMainButton();
    } else if (changed.length) {
      if (changed.some((cell) => !this.board.isClosed(cell))) playSound("move");
      this.game.announce(this.describe(changed));
    }
  }

  // On a phone, a medal or a verdict can push it off the screen. The page moves only if the board stays in view.
  showMainButton() {
    const below = document.querySelector("#outcome .primary")?.getBoundingClientRect().bottom + 8 - innerHeight;
    if (below > 0 && below <= this.game.form.getBoundingClientRect().top) scrollBy(0, below);
  }

  describe(changed) {
    const { buttons, table } = this.board;
    const opened = changed.filter((cell) => !(this.confirmed[cell] in TOGGLED)).length;
    if (opened > 1) return `${table.dataset.opened} ${opened}`;
    const names = changed.map((cell) => buttons[cell].getAttribute("aria-label")).join(". ");
    return opened ? names : `${names}. ${table.dataset.left}: ${this.minesLeft.textContent}`;
  }
}
