// A position with its risks, its caption and the reasons, in a review or on the analysis board.
import { swap } from "../../js/swap.js";

const CELLS = ".step-board td > *";
const CELL_ATTRIBUTES = ["class", "title", "aria-label", "data-wins"];

export class Frame {
  /** `faces` holds each mark's CSS class, label and HTML. */
  constructor(element, faces) {
    Object.assign(this, { element, faces, cells: Array.from(element.querySelectorAll(CELLS)) });
    this.scrollToRing();
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  /** Shows a plain mark in a cell, without waiting for the server. */
  drawCell(cell, mark) {
    const element = this.cells[cell];
    const [className, label, html] = this.faces[mark];
    // A button's label begins with its place, and its title is the rest.
    element.setAttribute("aria-label", element.getAttribute("aria-label").slice(0, -element.title.length) + label);
    element.removeAttribute("data-wins");
    Object.assign(element, { className, title: label, innerHTML: html });
  }

  /** Shows the frame of a fetched page. Cells change in place, so that the focus and a press in progress stay. */
  copyFrom(page) {
    page.querySelectorAll(CELLS).forEach((fresh, cell) => copyCell(fresh, this.cells[cell]));
    this.part("#show-wins").hidden = page.getElementById("show-wins").hidden;
    for (const selector of ["#caption", "#show-wins-label", "#about-risks", ".after-step"]) swap(page, selector);
  }

  announce() {
    this.part("#announcer").textContent = this.part("#caption").textContent;
  }

  get ringedCell() {
    return this.part(".step-board .clicked") ?? this.part(".step-board :is(.hinted, .broken)");
  }

  /** Scrolls a wide board sideways to the ringed cell, if that is out of view. */
  scrollToRing() {
    const scroller = this.part(".board-scroll");
    const cell = this.ringedCell?.getBoundingClientRect();
    const { left, right } = scroller.getBoundingClientRect();
    if (cell && (cell.left < left || cell.right > right)) scroller.scrollLeft += cell.left - (left + right) / 2;
  }
}

function copyCell(from, to) {
  for (const name of CELL_ATTRIBUTES) {
    const value = from.getAttribute(name);
    if (value === null) to.removeAttribute(name);
    else if (value !== to.getAttribute(name)) to.setAttribute(name, value);
  }
  if (to.innerHTML !== from.innerHTML) to.innerHTML = from.innerHTML;
}
