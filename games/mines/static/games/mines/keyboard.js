// Playing by keyboard. The board is one tab stop. Space and Enter click a cell's button, as they do any button.

function destination({ key, ctrlKey }, cell, { buttons, cols }) {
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

export function listenToKeyboard(scope, board, actions) {
  const { table, buttons } = board;
  let tabStop = table.querySelector("[tabindex='0'], [autofocus]") ?? buttons[0];
  for (const button of buttons) button.tabIndex = button === tabStop ? 0 : -1;
  if (tabStop.autofocus) tabStop.scrollIntoView({ block: "nearest", inline: "nearest" });

  scope.on(table, "focusin", ({ target }) => {
    tabStop.tabIndex = -1;
    tabStop = target;
    tabStop.tabIndex = 0;
  });

  // While nothing has the focus, an arrow key leads to the board, which is many tab stops into the page.
  scope.on(document, "keydown", (event) => {
    const isArrow = event.key?.startsWith("Arrow") && !(event.altKey || event.metaKey);
    if (!isArrow || event.target !== document.body || !table.closest("[data-status=playing]")) return;
    event.preventDefault();
    tabStop.focus();
  });

  scope.on(table, "keydown", (event) => {
    if (event.altKey || event.metaKey) return;
    const cell = board.cellAt(event);
    const next = destination(event, cell, board);
    if (next !== undefined) {
      event.preventDefault();
      buttons[next]?.focus();
    } else if (event.key.toLowerCase() === "f" && !event.ctrlKey) {
      event.preventDefault();
      if (!event.repeat) actions.flag(cell);
    } else if (event.key === "Enter" && event.repeat) {
      event.preventDefault(); // A held key would open a cell and then chord on it.
    }
  });
}
