// Refuses too many or too large replay files before they are sent, which on a slow line takes minutes.
import { mount } from "../../js/mount.js";

const OVERHEAD_BYTES = 500; // The form adds about this much for each file, and once for itself.

mount("#replay-file", (input, scope) => {
  scope.on(input, "change", () => {
    const bytes = Array.from(input.files).reduce((total, file) => total + file.size + OVERHEAD_BYTES, OVERHEAD_BYTES);
    const tooMuch = input.files.length > Number(input.dataset.files) || bytes > Number(input.dataset.bytes);
    input.setCustomValidity(tooMuch ? input.dataset.limits : "");
    input.reportValidity();
  });
});
