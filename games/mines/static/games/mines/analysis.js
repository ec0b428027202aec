// Painting the analysis board by mouse, touch and keyboard.
import { mount } from "../../js/mount.js";
import { AnalysisBoard } from "./analysis-board.js";
import { listenToKeyboard } from "./keyboard.js";

const CLOSING_KEYS = ["#", "h", "H", "Delete", "Backspace"];

mount("#analysis", (element, scope) => {
  const board = new AnalysisBoard(element);
  const table = board.part(".step-board .board");
  const buttons = board.cells;
  const cellAt = ({ target }) => buttons.indexOf(target.closest("td")?.firstElementChild);
  const brush = () => board.part("[name=brush]:checked").value;
  let stroke = null; // The cells that the mouse has painted since its button went down.
  let paintedByMouse = false;

  function extendStroke(event) {
    const cell = cellAt(event);
    if (!stroke || cell < 0 || stroke.has(cell)) return;
    stroke.add(cell);
    board.paint(cell, brush());
  }

  // A mouse paints as it drags. A finger that drags scrolls the board, so it paints by tapping.
  scope.on(table, "pointerdown", (event) => {
    paintedByMouse = event.pointerType === "mouse" && event.button === 0 && !event.ctrlKey && brush() !== "";
    stroke = paintedByMouse ? new Set() : null;
    extendStroke(event);
  });
  scope.on(table, "pointerover", extendStroke);
  for (const type of ["pointerup", "pointercancel"]) {
    scope.on(window, type, () => {
      stroke = null;
      board.send();
    });
  }

  scope.on(table, "click", (event) => {
    event.preventDefault();
    const cell = cellAt(event);
    if (cell < 0 || (paintedByMouse && event.detail)) return;
    if (!brush()) return board.ask(cell);
    board.paint(cell, brush());
    board.send();
  });

  scope.on(table, "contextmenu", (event) => {
    event.preventDefault();
    if (cellAt(event) >= 0) board.toggleFlag(cellAt(event));
  });

  const cols = table.rows[0].cells.length;
  listenToKeyboard(scope, { table, buttons, cols, cellAt }, { flag: (cell) => board.toggleFlag(cell) });
  scope.on(table, "keydown", (event) => {
    const mark = CLOSING_KEYS.includes(event.key) ? "#" : event.key.match(/^[0-8]$/)?.[0];
    // Some keyboards type # with AltGr, which reports Ctrl and Alt together.
    if (!mark || event.metaKey || event.ctrlKey !== event.altKey) return;
    event.preventDefault();
    board.paint(cellAt(event), mark);
    board.send();
  });

  scope.on(element, "click", (event) => {
    const link = event.target.closest("a[data-in-place]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    board.follow(link);
  });

  // The cells are the only tab stop that the board needs.
  board.part(".board-scroll").removeAttribute("tabindex");
  board.part(".about-keys").hidden = false;
});
