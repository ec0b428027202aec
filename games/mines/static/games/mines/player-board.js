// The replay's board. While it moves it is drawn here; where it stops, the server adds the risks and the verdict.
export const replay = document.getElementById("replay");
export const playback = JSON.parse(document.getElementById("playback").textContent);

const { opening, clicks, faces } = playback;
const part = (selector) => replay.querySelector(selector);

let drawn = null; // the step, marks and cells that `draw` left, or null while the server's frame is shown
let wanted = null; // the step whose frame is due
let loading = false;

function marksAt(step) {
  const marks = Array.from(opening);
  for (const { changes } of clicks.slice(0, step)) Object.assign(marks, changes);
  return marks;
}

/** Shows the board after `step` clicks, with the last of them ringed. */
export function draw(step) {
  wanted = null;
  if (drawn?.step === step) return;
  const cells = drawn?.cells ?? part(".board").querySelectorAll("td > span");
  const marks = marksAt(step);
  marks.forEach((mark, cell) => {
    if (mark === drawn?.marks[cell]) return;
    const [css, label, html] = faces[mark];
    Object.assign(cells[cell], { className: css, title: label, innerHTML: html });
    cells[cell].setAttribute("aria-label", label);
  });
  part(".board .clicked")?.classList.remove("clicked");
  cells[clicks[step - 1]?.cell]?.classList.add("clicked");
  Object.assign(part("#caption"), { className: "verdict", textContent: `${step} / ${clicks.length}` });
  part("#about-risks").hidden = true;
  part(".after-step").replaceChildren();
  drawn = { step, marks, cells };
  revealClick();
}

/** Shows the server's frame. One request at a time: a held key skips frames on a slow line. */
export async function explain(step) {
  wanted = step;
  if (loading) return;
  loading = true;
  while (wanted !== null) {
    const asked = wanted;
    const html = await fetchFrame(asked);
    if (asked !== wanted) continue;
    wanted = null;
    if (html) {
      show(html);
    } else {
      draw(asked);
      part("#caption").textContent = replay.dataset.offline;
    }
    history.replaceState(null, "", `?step=${asked}`);
    document.getElementById("announcer").textContent = part("#caption").textContent;
  }
  loading = false;
}

async function fetchFrame(step) {
  try {
    const response = await fetch(`${replay.dataset.frames}?step=${step}`);
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

function show(html) {
  const frame = new DOMParser().parseFromString(html, "text/html");
  for (const selector of ["#caption", ".board", "#about-risks", ".after-step"]) {
    part(selector).replaceWith(frame.querySelector(selector));
  }
  drawn = null;
  revealClick();
}

/** Scrolls a wide board sideways to the ringed cell, if that is out of view. */
export function revealClick() {
  const frame = part(".board-scroll");
  const cell = frame.querySelector(".clicked")?.getBoundingClientRect();
  const { left, right } = frame.getBoundingClientRect();
  if (cell && (cell.left < left || cell.right > right)) frame.scrollLeft += cell.left - (left + right) / 2;
}
