// The replay's board.
// It is drawn here while the replay moves. Where that stops, the server adds the risks and the verdict.
import { fetchPage } from "../../js/request.js";
import { Frame } from "./frame.js";

export class ReplayBoard extends Frame {
  constructor(element, playback) {
    super(element, playback.faces);
    Object.assign(this, { playback, loading: false });
    this.drawn = null; // The step and marks that `drawStep` left. It is null while the server's frame is shown.
    this.wanted = null; // The step whose frame is due from the server.
  }

  /** Shows the board after so many clicks, with the last of them ringed. */
  drawStep(step) {
    const { drawn, cells } = this;
    const { opening, clicks } = this.playback;
    this.wanted = null;
    if (drawn?.step === step) return;
    const marks = Array.from(opening);
    for (const { changes } of clicks.slice(0, step)) Object.assign(marks, changes);
    marks.forEach((mark, cell) => {
      if (mark !== drawn?.marks[cell]) this.drawCell(cell, mark);
    });
    this.part(".board .clicked")?.classList.remove("clicked");
    cells[clicks[step - 1]?.cell]?.classList.add("clicked");
    Object.assign(this.part("#caption"), { className: "verdict", textContent: `${step} / ${clicks.length}` });
    for (const selector of ["#about-risks", "#show-wins", "#show-wins-label"]) this.part(selector).hidden = true;
    this.part(".after-step").replaceChildren();
    this.drawn = { step, marks };
    this.scrollToRing();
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
      this.copyFrom(frame);
      this.drawn = null;
      this.scrollToRing();
    } else {
      this.drawStep(step);
      this.part("#caption").textContent = this.element.dataset.offline;
    }
    history.replaceState(null, "", `?step=${step}`);
    this.announce();
  }
}
