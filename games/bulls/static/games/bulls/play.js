// The page on which Bulls & Cows is played.
import { mountGame } from "../page.js";
import { playSound } from "../sounds.js";
import { listenToGuessForm } from "./guess-form.js";
import { showMark } from "./notes.js";

mountGame((game) => {
  if (!game.isOwn) return undefined;
  const [field, clues, guessesLeft] = ["guess", "clues", "guesses-left"].map((id) => document.getElementById(id));
  if (!game.id) game.clock.startHere(); // The clock runs from a restart, not from the first guess.
  listenToGuessForm(game, field);

  game.on("game:reply", (reply) => {
    if (reply.error) return;
    const before = clues.childElementCount;
    clues.innerHTML = reply.clues.trim();
    if (clues.childElementCount > before && !reply.outcome) playSound("move");
    guessesLeft.textContent = reply.guesses_left;
    const latest = clues.lastElementChild;
    if (reply.outcome) {
      document.getElementById("outcome-title").focus();
      game.announceOutcome();
    } else if (latest) {
      latest.classList.add("fresh");
      clues.closest(".clue-sheet").scrollTop = 0; // The sheet is a reversed column, so this is its end.
      const guess = latest.firstElementChild.getAttribute("aria-label");
      game.announce(`${guess}: ${latest.querySelector(".words").innerText}`);
    }
  });

  return function wipe() {
    clues.textContent = "";
    guessesLeft.textContent = guessesLeft.dataset.most;
    for (const button of game.form.querySelectorAll("[name=note]")) showMark(button, "-");
    field.value = "";
    field.focus();
    game.announce(clues.dataset.restarted);
  };
});
