// The Open/Flag switch. It stays as it was set through a reload, a hint or a change of language.
import { recall, remember } from "../../js/storage.js";
import { form, game } from "../game.js";

const choice = form.elements.action;
const key = () => `switch-${game.dataset.id}`;

export const flagging = () => choice.value === "flag";

choice.value = recall(key()) ?? choice.value;
form.querySelector(".switch").addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
form.addEventListener("change", () => remember(key(), choice.value));
document.addEventListener("game:renewed", () => flagging() && remember(key(), choice.value));

document.addEventListener("game:restart", () => {
  choice.value = "open";
  form.querySelector(".switch").classList.add("guarded"); // it comes back where Again was
});
