// The board is one tab stop. Space and Enter are the buttons' own.
import { flag } from "./actions.js";
import { buttons, cellAt, cols, table } from "./board.js";

let stop = table.querySelector("[autofocus]") ?? buttons[0];
for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
if (stop.autofocus) stop.scrollIntoView({ block: "nearest", inline: "nearest" });

table.addEventListener("focusin", ({ target }) => {
  stop.tabIndex = -1;
  stop = target;
  stop.tabIndex = 0;
});

document.addEventListener("game:restart", () => {
  stop.focus({ preventScroll: true });
  table.closest("form").scrollIntoView({ block: "nearest" });
});

function destination({ key, ctrlKey }, cell) {
  const rowStart = cell - (cell % cols);
  const rowEnd = rowStart + cols - 1;
  return {
    ArrowLeft: Math.max(cell - 1, rowStart),
    ArrowRight: Math.min(cell + 1, rowEnd),
    ArrowUp: cell - cols,
    ArrowDown: cell + cols,
    Home: ctrlKey ? 0 : rowStart,
    End: ctrlKey ? buttons.length - 1 : rowEnd,
  }[key];
}

table.addEventListener("keydown", (event) => {
  if (event.altKey || event.metaKey) return;
  const cell = cellAt(event);
  const next = destination(event, cell);
  if (next !== undefined) {
    event.preventDefault();
    buttons[next]?.focus();
  } else if (event.key.toLowerCase() === "f" && !event.ctrlKey) {
    event.preventDefault();
    if (!event.repeat) flag(cell);
  } else if (event.key === "Enter" && event.repeat) {
    event.preventDefault(); // or a held key would open a cell and then chord on it
  }
});
