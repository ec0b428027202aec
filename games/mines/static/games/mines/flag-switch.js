// The Open/Flag switch. It stays as it was set through a reload, a hint or a change of language.
import { tabStorage } from "../../js/storage.js";

export class FlagSwitch {
  constructor(game) {
    const { form, scope } = game;
    const key = () => `switch-${game.id}`;
    const save = () => game.id && tabStorage.set(key(), this.radios.value);
    this.radios = form.elements.action;
    this.setByHand = tabStorage.get(key()) !== null;
    this.radios.value = tabStorage.get(key()) ?? this.radios.value;
    scope.on(form.querySelector(".switch"), "keydown", (event) => event.key === "Enter" && event.preventDefault());
    scope.on(form, "change", () => {
      this.setByHand = true;
      save();
    });
    game.on("game:created", () => this.setByHand && save());
  }

  get isOn() {
    return this.radios.value === "flag";
  }

  /** Turns to Flag, unless the player has set the switch in this game. */
  preferFlag() {
    if (!this.setByHand) this.radios.value = "flag";
  }
}
