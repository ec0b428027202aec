// The slider for the size of the cells, which this browser remembers for each width of board.
import { mount } from "../../js/mount.js";
import { browserStorage } from "../../js/storage.js";

mount("#cell-size", (slider, scope) => {
  const table = document.getElementById("board");
  const key = `cell-size-${table.rows[0].cells.length}`;
  const saved = browserStorage.get(key);

  function resize(pixels) {
    for (const property of ["--cell", "--min-cell"]) table.style.setProperty(property, `${pixels}px`);
  }

  if (saved) resize(saved);
  slider.value = saved ?? table.querySelector("button").offsetWidth;
  slider.closest("details").hidden = false;

  // This waits for `change`, because resizing the board on `input` would move the slider from under the hand.
  scope.on(slider, "change", () => {
    resize(slider.value);
    browserStorage.set(key, Number(slider.value));
  });
});
