// The cell size, remembered in this browser for each width of board.
import { LASTING, recall, remember } from "../../js/storage.js";
import { buttons, cols, table } from "./board.js";

const KEY = `cell-size-${cols}`;
const slider = document.getElementById("cell-size");

function resize(pixels) {
  for (const property of ["--cell", "--least"]) table.style.setProperty(property, `${pixels}px`);
}

const saved = recall(KEY, LASTING);
if (saved) resize(saved);
slider.value = saved ?? buttons[0].offsetWidth;
document.getElementById("extras").hidden = false;

// On `change`, not `input`: resizing the board moves the slider from under the hand that drags it.
slider.addEventListener("change", () => {
  resize(slider.value);
  remember(KEY, Number(slider.value), LASTING);
});
