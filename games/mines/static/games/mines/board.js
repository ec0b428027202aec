// The cells on the page. They are changed in place, so that the focus and the scroll position stay.
// A cell is its index, row by row. Its mark is one character, as in games/mines/board_html.py.
export const HIDDEN = "#";
export const FLAG = "F";
export const WRONG_FLAG = "X";

export class Board {
  constructor(table) {
    this.table = table;
    this.buttons = Array.from(table.querySelectorAll("button"));
    this.cols = table.rows[0].cells.length;
    this.marks = Array.from(table.dataset.marks);
    this.faces = JSON.parse(document.getElementById("faces").textContent);
    this.cellOfButton = new Map(this.buttons.map((button, cell) => [button, cell]));
    this.pressed = { pointer: [], waiting: [] };
  }

  isClosed(cell) {
    return this.marks[cell] === HIDDEN || this.marks[cell] === FLAG;
  }

  /** The cell that a move names as "row,col". */
  cellNamed(name) {
    const [row, col] = name.split(",").map(Number);
    return row * this.cols + col;
  }

  /** The cell that an event happened on, or undefined. */
  cellAt(event) {
    return this.cellOfButton.get(event.target.closest?.("td")?.firstElementChild);
  }

  neighbours(cell) {
    const { cols, marks } = this;
    const around = [-cols, 0, cols].flatMap((down) => [-1, 0, 1].map((across) => cell + down + across));
    return around.filter((other) => other !== cell && other in marks && Math.abs((other % cols) - (cell % cols)) <= 1);
  }

  /** Shows the marks, and fires `board:paint` with the cells that changed. */
  paint(marks) {
    const changed = marks.flatMap((mark, cell) => (mark === this.marks[cell] ? [] : [cell]));
    for (const cell of changed) {
      const button = this.buttons[cell];
      const [, oldLabel] = this.faces[this.marks[cell]];
      const [className, label, html] = this.faces[marks[cell]];
      button.setAttribute("aria-label", button.getAttribute("aria-label").slice(0, -oldLabel.length) + label);
      button.className = className;
      button.innerHTML = html;
      this.marks[cell] = marks[cell];
    }
    if (changed.length) this.table.dispatchEvent(new CustomEvent("board:paint", { detail: changed }));
  }

  /** Shows cells as pressed. The reason is "pointer" for those under it, or "waiting" for those not yet answered. */
  press(reason, cells) {
    for (const cell of this.pressed[reason]) this.buttons[cell].classList.remove("pressed");
    this.pressed[reason] = cells;
    for (const cell of [...this.pressed.pointer, ...this.pressed.waiting]) {
      this.buttons[cell].classList.toggle("pressed", this.marks[cell] === HIDDEN);
    }
  }

  clearHint() {
    const classes = ["proof", "hinted", "risky"];
    for (const button of this.table.querySelectorAll(".proof, .hinted, .risky")) button.classList.remove(...classes);
  }

  disable() {
    for (const button of this.buttons) button.setAttribute("aria-disabled", "true");
  }

  /** Makes the markup that of a new game's board. */
  wipe() {
    const [className] = this.faces[HIDDEN];
    this.paint(this.marks.map(() => HIDDEN));
    this.table.dataset.marks = this.marks.join("");
    for (const button of this.buttons) {
      button.className = className;
      for (const name of ["aria-disabled", "aria-describedby", "autofocus"]) button.removeAttribute(name);
    }
  }
}
