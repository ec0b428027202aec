// Question marks. They are this browser's own notes: to the rules, and to the server, such a cell is just hidden.
import { browserStorage } from "../../js/storage.js";
import { FLAG, HIDDEN } from "./board.js";

const CELLS_KEY = "questioned-cells"; // This holds pairs of a game's id and its cells, latest first.
const MOST_GAMES = 10;

const savedGames = () => browserStorage.get(CELLS_KEY) ?? [];

export class QuestionMarks {
  constructor(game, board) {
    Object.assign(this, { game, board, isOn: board.table.dataset.questionMarks === "on" });
    // A won game's board may be shown blank to hide its answer, and its question marks would point at the mines.
    this.cells = new Set(game.inPlay ? savedGames().find(([id]) => id === game.id)?.[1] : []);
    game.scope.on(board.table, "board:paint", ({ detail: painted }) => {
      this.redraw(painted.filter((cell) => this.cells.has(cell)));
    });
    game.on("game:created", () => this.save());
    game.on("game:reply", () => game.inPlay || this.save());
    if (!game.inPlay) this.save();
    this.redraw(this.cells);
  }

  isShown(cell) {
    return this.isOn && this.cells.has(cell) && this.board.marks[cell] === HIDDEN;
  }

  /** After a flag comes a question mark, and then nothing. Returns whether this only wiped a question mark. */
  cycle(cell) {
    if (!this.isOn || !this.game.inPlay) return false;
    const mark = this.board.marks[cell];
    const wiped = mark === HIDDEN && this.cells.delete(cell);
    if (mark === FLAG) this.cells.add(cell);
    this.redraw([cell]);
    this.save();
    return wiped;
  }

  redraw(cells) {
    for (const cell of cells) {
      const button = this.board.buttons[cell];
      const shown = this.isShown(cell);
      button.classList.toggle("questioned", shown);
      if (shown) button.setAttribute("aria-describedby", "question-mark");
      else button.removeAttribute("aria-describedby");
    }
  }

  save() {
    const { id } = this.game;
    if (!id) return;
    const cells = Array.from(this.cells).filter((cell) => this.game.inPlay && this.board.isClosed(cell));
    const others = savedGames().filter(([other]) => other !== id);
    browserStorage.set(CELLS_KEY, (cells.length ? [[id, cells], ...others] : others).slice(0, MOST_GAMES));
  }
}
