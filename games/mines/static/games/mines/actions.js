// What a gesture means, whether a mouse, a finger or a key made it.
// A click that will change nothing is sent too, because replays and the statistics count it.
import { FlagSwitch } from "./flag-switch.js";
import { Moves } from "./moves.js";
import { QuestionMarks } from "./question-marks.js";

export class Actions {
  constructor(game, board) {
    this.board = board;
    this.moves = new Moves(game, board);
    this.flagSwitch = new FlagSwitch(game);
    this.questionMarks = new QuestionMarks(game, board);
  }

  /** A left click, a tap, Space or Enter. */
  choose(cell) {
    if (this.flagSwitch.isOn && this.board.isClosed(cell)) this.flag(cell);
    else this.moves.click("open", cell);
  }

  flag(cell) {
    const onlyWiped = this.questionMarks.cycle(cell);
    if (!onlyWiped) this.moves.click("flag", cell);
  }

  chord(cell) {
    this.moves.click("both", cell);
  }

  /** Shows what letting go on the cell would open. Undefined shows nothing. */
  preview(cell) {
    const { board } = this;
    board.press("pointer", cell === undefined ? [] : board.isClosed(cell) ? [cell] : board.neighbours(cell));
  }

  previewFlag(cell) {
    this.moves.previewFlag(cell);
  }
}
