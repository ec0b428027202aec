// The analysis board. Paint shows at once, and the server's analysis follows. Only one request is in flight.
import { sleep } from "../../js/poll.js";
import { parseHtml, request } from "../../js/request.js";
import { swap } from "../../js/swap.js";
import { Frame } from "./frame.js";

const MOST_CELLS = 100; // in one request
const RETRY_MS = 3000;

export class AnalysisBoard extends Frame {
  constructor(element) {
    super(element, JSON.parse(document.getElementById("faces").textContent));
    this.unsent = []; // Each is a cell and its new mark, until the server has answered.
    this.asked = null; // The cell to ask about once the paint has been sent.
    this.isBusy = false;
    this.keepAddress();
  }

  paint(cell, mark) {
    this.drawCell(cell, mark);
    this.unsent.push([cell, mark]);
    this.asked = null;
  }

  toggleFlag(cell) {
    this.paint(cell, this.cells[cell].classList.contains("flag") ? "#" : "F");
    this.send();
  }

  ask(cell) {
    this.asked = cell;
    this.send();
  }

  /** Goes to another position of this board. While a change is on its way, the page's links are out of date. */
  async follow(link) {
    if (this.isBusy) return;
    await this.load(link.href);
    this.scrollToRing();
    if (document.activeElement === document.body) (this.ringedCell ?? this.cells[0]).focus({ preventScroll: true });
    this.send();
  }

  async send() {
    while (!this.isBusy && (this.unsent.length || this.asked !== null)) {
      const url = new URL(this.part("#address").dataset.url, location.href);
      const batch = this.unsent.slice(0, MOST_CELLS);
      for (const [cell, mark] of batch) {
        url.searchParams.append("cell", this.cells[cell].value);
        url.searchParams.append("mark", mark);
      }
      if (!batch.length) {
        url.searchParams.append("cell", this.cells[this.asked].value);
        this.asked = null;
      }
      await this.load(url, batch.length);
    }
  }

  /** Shows the page at an address, which takes in the first `sent` of the unsent cells. */
  async load(url, sent = 0) {
    this.setBusy(true);
    let page;
    while (!(page = await fetchBoard(url))) {
      this.part("#caption").textContent = this.element.dataset.offline;
      this.announce();
      await sleep(RETRY_MS);
    }
    this.unsent.splice(0, sent);
    this.copyFrom(page);
    swap(page, "#address, #id_position, #here, #menu");
    for (const [cell, mark] of this.unsent) this.drawCell(cell, mark);
    this.keepAddress();
    this.announce();
    this.setBusy(false);
  }

  setBusy(isBusy) {
    this.isBusy = isBusy;
    this.element.classList.toggle("busy", isBusy);
  }

  keepAddress() {
    history.replaceState(null, "", this.part("#address").dataset.url);
  }
}

/** A position that no layout fits comes with status 400, and is shown like any other. */
async function fetchBoard(url) {
  const { text } = await request(url).catch(() => ({ text: "" }));
  const page = parseHtml(text);
  return page.getElementById("address") ? page : null;
}
