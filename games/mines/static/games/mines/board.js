// The cells on the page, patched in place so that focus and scroll position stay.
export const table = document.getElementById("board");
export const buttons = Array.from(table.querySelectorAll("button"));
export const cols = table.rows[0].cells.length;

export const HIDDEN = "#";
export const FLAG = "F";

const faces = JSON.parse(document.getElementById("faces").textContent);
const cells = new Map(buttons.map((button, cell) => [button, cell]));
const shown = Array.from(table.dataset.marks);
const pressed = { finger: [], waiting: [] };

export const markOf = (cell) => shown[cell];
export const isClosed = (cell) => shown[cell] === HIDDEN || shown[cell] === FLAG;

/** The cell that a move names as "row,col". */
export const cellNamed = (name) => name.split(",").reduce((row, col) => row * cols + Number(col));

/** The cell that an event happened on, or undefined. */
export const cellAt = (event) => cells.get(event.target.closest?.("#board td")?.firstElementChild);

export function neighbours(cell) {
  const around = [-cols, 0, cols].flatMap((down) => [-1, 0, 1].map((across) => cell + down + across));
  return around.filter((other) => other !== cell && other in shown && Math.abs((other % cols) - (cell % cols)) <= 1);
}

export function paint(marks) {
  const changed = [];
  marks.forEach((mark, cell) => {
    if (mark === shown[cell]) return;
    changed.push(cell);
    const button = buttons[cell];
    const [css, label, html] = faces[mark];
    const name = button.getAttribute("aria-label");
    button.setAttribute("aria-label", name.slice(0, -faces[shown[cell]][1].length) + label);
    button.className = css;
    button.innerHTML = html;
    shown[cell] = mark;
  });
  if (changed.length) document.dispatchEvent(new CustomEvent("board:paint", { detail: changed }));
}

/** Shows cells as pressed, either under the `finger` or `waiting` for the server. */
export function press(why, wanted) {
  for (const cell of pressed[why]) buttons[cell].classList.remove("pressed");
  pressed[why] = wanted;
  for (const cell of [...pressed.finger, ...pressed.waiting]) {
    buttons[cell].classList.toggle("pressed", shown[cell] === HIDDEN);
  }
}

export function clearHint() {
  for (const lit of table.querySelectorAll(".proof, .hinted, .risky")) lit.classList.remove("proof", "hinted", "risky");
}
