// The page on which Minesweeper is played.
import { mountGame } from "../page.js";
import { Actions } from "./actions.js";
import { Board } from "./board.js";
import "./hint.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToMouse } from "./mouse.js";
import { listenToTouch } from "./touch.js";

mountGame((game) => {
  const { form, scope } = game;
  const board = new Board(document.getElementById("board"));
  const actions = new Actions(game, board);
  listenToKeyboard(scope, board, actions);
  listenToMouse(scope, board, actions, listenToTouch(scope, board, actions));

  return function wipe() {
    board.wipe();
    board.table.querySelector("[tabindex='0']").focus({ preventScroll: true });
    form.elements.action[0].checked = true;
    form.querySelector(".switch").classList.add("guarded"); // The switch comes back where Again was just pressed.
    form.scrollIntoView({ block: "nearest" });
    game.announce(board.table.dataset.restarted);
  };
});
