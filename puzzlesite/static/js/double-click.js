// A page can arrive between the two clicks of a double click. The second was meant for the page before, and here it
// would press whatever now lies under the pointer, such as a mine.
import { mount } from "./mount.js";

mount("html", (_root, scope) => {
  let clickedHere = false;

  function ignoreSecondClick(event) {
    if (event.detail === 1) clickedHere = true;
    if (clickedHere || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  for (const type of ["mousedown", "click"]) scope.on(window, type, ignoreSecondClick, { capture: true });
});
