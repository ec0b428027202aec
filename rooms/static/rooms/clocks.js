// The countdown and the time left. The server says how long is to go, so the device's own clock is never read.
import { minutesAndSeconds } from "../js/time.js";

/** Returns a function that sets the clocks from the room's news. `onStart` is called when the countdown ends. */
export function roomClocks(scope, onStart) {
  const countdown = document.getElementById("room-countdown"); // A review's page has no clocks to show.
  const timeLeft = document.getElementById("room-time");
  let timer;
  scope.onClose(() => clearTimeout(timer));

  return function setClocks({ starts_in: startsIn, ends_in: endsIn }) {
    const receivedAt = performance.now();
    let waiting = startsIn > 0;

    function tick() {
      const passed = performance.now() - receivedAt;
      const [toStart, toEnd] = [startsIn - passed, Math.max(0, endsIn - Math.max(passed, startsIn))];
      if (countdown) {
        countdown.textContent = Math.max(1, Math.ceil(toStart / 1000));
        timeLeft.textContent = minutesAndSeconds(Math.ceil(toEnd / 1000));
      }
      if (waiting && toStart <= 0) {
        waiting = false;
        onStart();
      }
      // A browser rounds a delay down, and this timer must not fire early.
      if (toEnd) timer = setTimeout(tick, Math.ceil((waiting ? toStart : toEnd) % 1000) + 1);
    }

    clearTimeout(timer);
    if (endsIn !== null) tick();
  };
}
