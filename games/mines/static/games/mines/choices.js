// In a lesson or a drill, an arrow key moves to the nearest cell in its direction that can be chosen.
import { mount } from "../../js/mount.js";

const DIRECTIONS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const placeOf = (button) => button.value.split(",").map(Number);

mount("[data-choices]", (question, scope) => {
  scope.on(question, "keydown", (event) => {
    if (!(event.key in DIRECTIONS) || event.altKey) return;
    event.preventDefault();
    const [down, right] = DIRECTIONS[event.key];
    const [row, col] = placeOf(event.target);
    const ahead = Array.from(question.querySelectorAll("button"), (button) => {
      const [rows, cols] = [placeOf(button)[0] - row, placeOf(button)[1] - col];
      return { button, along: rows * down + cols * right, aside: Math.abs(rows * right + cols * down) };
    }).filter(({ along }) => along > 0);
    ahead.sort((one, other) => one.aside - other.aside || one.along - other.along)[0]?.button.focus();
  });
});
