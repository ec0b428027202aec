// What a gesture means, whether a mouse, a finger or a key made it.
// A click that will change nothing is sent too, because replays and the statistics count it.
import { FlagSwitch } from "./flag-switch.js";
import { Moves } from "./moves.js";
import { QuestionMarks } from "./question-marks.js";

export class Actions {
  constructor(game, board) {
    this.board = board;
    this.controls = board.table.dataset; // The player's choices, from games/mines/controls.py.
    this.openAction = game.form.elements.action[0].value; // This is "left" if a click must not chord.
    this.moves = new Moves(game, board);
    this.flagSwitch = new FlagSwitch(game);
    this.questionMarks = new QuestionMarks(game, board);
  }

  /** A left click or a tap. */
  choose(cell) {
    if (this.flagSwitch.isOn && this.board.isClosed(cell)) this.flag(cell);
    else this.open(cell);
  }

  /** Space or Enter. A keyboard has no second button, so its one key does the work of both. */
  pressKey(cell) {
    if (this.needsBothButtons(cell)) this.chord(cell);
    else this.choose(cell);
  }

  needsBothButtons(cell) {
    return this.controls.chording === "both" && !this.board.isClosed(cell);
  }

  open(cell) {
    this.moves.click(this.openAction, cell);
  }

  flag(cell) {
    const onlyWiped = this.questionMarks.cycle(cell);
    if (!onlyWiped) this.moves.click("flag", cell);
  }

  chord(cell) {
    if (this.controls.chording !== "off") this.moves.click("both", cell);
  }

  /** For a player whose taps flag, this turns the switch once the board has begun. The first tap has to open. */
  expectTap() {
    if (this.controls.tap !== "flag") return;
    const begun = this.board.marks.some((_, cell) => !this.board.isClosed(cell));
    if (begun || this.moves.unansweredCells(this.openAction).length) this.flagSwitch.preferFlag();
  }

  /** The name of the method that a long press on the cell calls. */
  longPressOn(cell) {
    if (!this.board.isClosed(cell)) return this.needsBothButtons(cell) ? "chord" : "choose";
    return this.controls.tap === "flag" && this.flagSwitch.isOn ? "open" : "flag";
  }

  /** Shows what letting go on the cell would open. Undefined shows nothing. */
  preview(cell, withBothButtons = false) {
    const { board, controls } = this;
    const chords = withBothButtons ? controls.chording !== "off" : controls.chording === "click";
    const around = () => (chords ? board.neighbours(cell) : []);
    board.press("pointer", cell === undefined ? [] : board.isClosed(cell) ? [cell] : around());
  }

  previewFlag(cell) {
    this.moves.previewFlag(this.questionMarks.isShown(cell) ? undefined : cell);
  }
}
