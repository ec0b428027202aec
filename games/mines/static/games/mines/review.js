// Steps through a replay without reloading, or plays it at its real pace. The server draws each frame.
const replay = document.getElementById("replay");
const playButton = document.getElementById("play");
const steps = document.getElementById("steps").children;
const times = JSON.parse(document.getElementById("times").textContent);

let shown = Number(replay.dataset.step);
let wanted = shown;
let loading = false;
let timer = null;

/** One request at a time: on a slow line the replay skips frames, and keeps its pace. */
async function goTo(step) {
  wanted = Math.min(Math.max(step, 0), times.length);
  if (loading) return;
  loading = true;
  try {
    while (shown !== wanted) {
      const asked = wanted;
      const response = await fetch(`${replay.dataset.frames}?step=${asked}`);
      if (!response.ok) throw new Error(response.statusText);
      show(asked, await response.text());
    }
  } catch {
    pause();
    wanted = shown;
    document.getElementById("caption").textContent = replay.dataset.offline;
  }
  loading = false;
  if (timer) return;
  history.replaceState(null, "", `?step=${shown}`);
  document.getElementById("announcer").textContent = document.getElementById("caption").textContent;
}

function show(step, html) {
  const frame = new DOMParser().parseFromString(html, "text/html");
  for (const part of ["#caption", ".board", ".after-step"]) replay.querySelector(part).replaceWith(frame.querySelector(part));
  steps[shown]?.removeAttribute("aria-current");
  steps[step]?.setAttribute("aria-current", "step");
  shown = step;
  revealClick();
}

/** Scrolls a wide board sideways to the ringed cell, if that is out of view. */
function revealClick() {
  const frame = replay.querySelector(".board-scroll");
  const cell = frame.querySelector(".clicked")?.getBoundingClientRect();
  const { left, right } = frame.getBoundingClientRect();
  if (cell && (cell.left < left || cell.right > right)) frame.scrollLeft += cell.left - (left + right) / 2;
}

function swapLabel() {
  [playButton.textContent, playButton.dataset.other] = [playButton.dataset.other, playButton.textContent];
}

function play() {
  const from = wanted < times.length - 1 ? wanted : 0;
  const origin = performance.now() - (times[from - 1] ?? 0);
  swapLabel();
  timer = setInterval(() => {
    const step = times.findIndex((at) => at > performance.now() - origin);
    if (step < 0) pause();
    goTo(step < 0 ? times.length : step);
  }, 30);
}

function pause() {
  if (!timer) return;
  clearInterval(timer);
  timer = null;
  swapLabel();
}

revealClick();
playButton.hidden = false;
playButton.addEventListener("click", () => {
  if (!timer) return play();
  pause();
  goTo(wanted); // says where it stopped
});

replay.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  pause();
  goTo(link.dataset.by ? wanted + Number(link.dataset.by) : Number(new URL(link.href).searchParams.get("step")));
  if (link.matches(".step")) replay.scrollIntoView();
});

document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // On the board itself the arrows scroll it.
  if (!by || event.altKey || event.target.matches(".board-scroll")) return;
  pause();
  goTo(wanted + by);
});
