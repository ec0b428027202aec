// A game's page. The connection lasts as long as the page, and a `Game` until the next restart.
import { mount } from "../js/mount.js";
import { closeConfirmations, watchConfirmations } from "./confirmations.js";
import { Connection } from "./connection.js";
import { Game } from "./game.js";
import { holdFormsForMoves } from "./leaving.js";
import { createOnServer, onRestart } from "./restart.js";
import "./share.js";

/**
 * Runs a game type's script. `setup(game)` is called for the game that the page came with, and again after each
 * restart. It listens through `game.scope`, and returns a function that wipes its markup back to a new game's.
 */
export function mountGame(setup) {
  mount("#game", (element, scope) => {
    const connection = new Connection(scope, element.dataset.socket);
    let game = new Game(element, connection);
    let wipe = setup(game);
    let creating = Promise.resolve();

    onRestart(element, scope, (form) => {
      if (!game.id && !game.unanswered.length) return; // The game on show is as new as can be.
      const previous = game;
      previous.scope.close();
      previous.wipe();
      closeConfirmations();
      wipe();
      const next = (game = new Game(element, connection));
      wipe = setup(next);
      creating = creating.then(() => createOnServer(form, previous, next));
      connection.track(creating);
    });

    watchConfirmations(scope);
    holdFormsForMoves(scope, connection);
    scope.onClose(() => game.scope.close());
  });
}
