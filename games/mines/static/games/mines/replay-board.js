// The replay's board.
// It is drawn here while the replay moves. Where that stops, the server adds the risks and the verdict.
import { fetchPage } from "../../js/request.js";
import { swap } from "../../js/swap.js";

const FRAME_PARTS = ["#caption", ".step-board .board", "#about-risks", ".after-step"];

export class ReplayBoard {
  constructor(element, playback) {
    Object.assign(this, { element, playback, loading: false });
    this.drawn = null; // The step, marks and cells that `drawStep` left. It is null while the server's frame is shown.
    this.wanted = null; // The step whose frame is due from the server.
    this.scrollToClick();
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  /** Shows the board after so many clicks, with the last of them ringed. */
  drawStep(step) {
    const { drawn } = this;
    const { opening, clicks, faces } = this.playback;
    this.wanted = null;
    if (drawn?.step === step) return;
    const cells = drawn?.cells ?? this.part(".board").querySelectorAll("td > span");
    const marks = Array.from(opening);
    for (const { changes } of clicks.slice(0, step)) Object.assign(marks, changes);
    marks.forEach((mark, cell) => {
      if (mark === drawn?.marks[cell]) return;
      const [className, label, html] = faces[mark];
      Object.assign(cells[cell], { className, title: label, innerHTML: html });
      cells[cell].setAttribute("aria-label", label);
    });
    this.part(".board .clicked")?.classList.remove("clicked");
    cells[clicks[step - 1]?.cell]?.classList.add("clicked");
    Object.assign(this.part("#caption"), { className: "verdict", textContent: `${step} / ${clicks.length}` });
    this.part("#about-risks").hidden = true;
    this.part(".after-step").replaceChildren();
    this.drawn = { step, marks, cells };
    this.scrollToClick();
  }

  /** Shows the server's frame for a step. Only one request is in flight, so on a slow line a held key skips frames. */
  async explain(step) {
    this.wanted = step;
    if (this.loading) return;
    this.loading = true;
    while (this.wanted !== null) {
      const asked = this.wanted;
      const frame = await fetchPage(`${this.element.dataset.frames}?step=${asked}`);
      if (asked === this.wanted) this.showFrame(asked, frame);
    }
    this.loading = false;
  }

  showFrame(step, frame) {
    this.wanted = null;
    if (frame) {
      for (const selector of FRAME_PARTS) swap(frame, selector);
      this.drawn = null;
      this.scrollToClick();
    } else {
      this.drawStep(step);
      this.part("#caption").textContent = this.element.dataset.offline;
    }
    history.replaceState(null, "", `?step=${step}`);
    this.part("#announcer").textContent = this.part("#caption").textContent;
  }

  /** Scrolls a wide board sideways to the ringed cell, if that is out of view. */
  scrollToClick() {
    const scroller = this.part(".board-scroll");
    const cell = scroller.querySelector(".clicked")?.getBoundingClientRect();
    const { left, right } = scroller.getBoundingClientRect();
    if (cell && (cell.left < left || cell.right > right)) scroller.scrollLeft += cell.left - (left + right) / 2;
  }
}
