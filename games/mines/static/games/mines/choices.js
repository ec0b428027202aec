// The arrow keys move to the nearest cell that can be chosen in their direction.
import "../../js/supported.js";

const WAYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const place = (button) => button.value.split(",").map(Number);

document.querySelector("[data-choices]")?.addEventListener("keydown", (event) => {
  if (!(event.key in WAYS) || event.altKey) return;
  event.preventDefault();
  const [down, right] = WAYS[event.key];
  const [row, col] = place(event.target);
  const ahead = Array.from(event.currentTarget.querySelectorAll("button"), (button) => {
    const [rows, cols] = [place(button)[0] - row, place(button)[1] - col];
    return { button, along: rows * down + cols * right, aside: Math.abs(rows * right + cols * down) };
  }).filter(({ along }) => along > 0);
  ahead.sort((one, other) => one.aside - other.aside || one.along - other.along)[0]?.button.focus();
});
