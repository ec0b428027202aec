// Question marks. They are this browser's own notes: to the rules, and to the server, such a cell is just hidden.
import { LASTING, recall, remember } from "../../js/storage.js";
import { game, inPlay, isAddressed } from "../game.js";
import { FLAG, HIDDEN, buttons, isClosed, markOf } from "./board.js";

const SETTING = "question-marks";
const MARKS = "questioned-cells"; // [game, cells], latest first
const MOST_GAMES = 10;

const checkbox = document.getElementById("question-marks");
const stored = () => recall(MARKS, LASTING) ?? [];
const questioned = new Set(stored().find(([id]) => id === game.dataset.id)?.[1]);

/** After a flag comes a question mark, and then nothing. Says whether that was all there is to do. */
export function cycle(cell) {
  if (!checkbox.checked || !inPlay()) return false;
  const wiped = markOf(cell) === HIDDEN && questioned.delete(cell);
  if (markOf(cell) === FLAG) questioned.add(cell);
  draw([cell]);
  save();
  return wiped;
}

function draw(cells) {
  for (const cell of cells) {
    const shown = checkbox.checked && questioned.has(cell) && markOf(cell) === HIDDEN;
    buttons[cell].classList.toggle("questioned", shown);
    if (shown) buttons[cell].setAttribute("aria-describedby", "question-mark");
    else buttons[cell].removeAttribute("aria-describedby");
  }
}

function save() {
  if (!isAddressed()) return; // just restarted: the new game has no id yet
  const { id } = game.dataset;
  const cells = Array.from(questioned).filter(isClosed);
  const others = stored().filter(([other]) => other !== id);
  remember(MARKS, (cells.length ? [[id, cells], ...others] : others).slice(0, MOST_GAMES), LASTING);
}

checkbox.checked = Boolean(recall(SETTING, LASTING));
checkbox.addEventListener("change", () => {
  remember(SETTING, checkbox.checked || null, LASTING);
  draw(questioned);
});

document.addEventListener("board:paint", ({ detail: cells }) => draw(cells.filter((cell) => questioned.has(cell))));
document.addEventListener("game:renewed", () => queueMicrotask(save)); // by then it has its id
document.addEventListener("game:restart", () => {
  const cells = Array.from(questioned);
  questioned.clear();
  draw(cells);
});
draw(questioned);
