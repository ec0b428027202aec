// A page can arrive between the two halves of a double click. The second was meant for the page before,
// and here it would press whatever now lies under the pointer, such as a mine.
import "./supported.js";

let clickedHere = false;

function ignoreSecondHalf(event) {
  if (event.detail === 1) clickedHere = true;
  if (clickedHere || event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

for (const type of ["mousedown", "click"]) window.addEventListener(type, ignoreSecondHalf, { capture: true });
