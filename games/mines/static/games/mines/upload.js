// Says that too much was chosen before it is sent, which on a slow line takes minutes.
import "../../js/supported.js";

const input = document.getElementById("replay-file");
const AROUND_A_FILE = 500; // bytes that the form adds

input.addEventListener("change", () => {
  const bytes = Array.from(input.files).reduce((total, file) => total + file.size + AROUND_A_FILE, AROUND_A_FILE);
  const tooMuch = input.files.length > Number(input.dataset.files) || bytes > Number(input.dataset.bytes);
  input.setCustomValidity(tooMuch ? input.dataset.limits : "");
  input.reportValidity();
});
