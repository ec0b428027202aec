// The countdown and the time left. The server says how long is to go, so the device's own clock is never read.
const countdown = document.getElementById("room-countdown");
const timeLeft = document.getElementById("room-time");
let timer;

export function setClocks({ starts_in: startsIn, ends_in: endsIn }, onStart) {
  const heard = performance.now();
  let waiting = startsIn > 0;
  clearTimeout(timer);
  if (endsIn === null) return;
  (function tick() {
    const passed = performance.now() - heard;
    const [toStart, toEnd] = [startsIn - passed, Math.max(0, endsIn - Math.max(passed, startsIn))];
    if (countdown) {
      const seconds = Math.ceil(toEnd / 1000);
      countdown.textContent = Math.max(1, Math.ceil(toStart / 1000));
      timeLeft.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    }
    if (waiting && toStart <= 0) {
      waiting = false;
      onStart();
    }
    // Timers round down, and must not fire early.
    if (toEnd) timer = setTimeout(tick, Math.ceil((waiting ? toStart : toEnd) % 1000) + 1);
  })();
}
