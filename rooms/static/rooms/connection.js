// Hears a room's news by socket, and asks for them wherever there is no socket.
import { Socket } from "../js/socket.js";

const PATIENCE_MS = 8000;
const PING_EVERY_MS = 10000;

/** The fuller the room, the more pages ask, so the less often each does. */
const askEvery = () => 1500 + 15 * document.querySelectorAll("[data-seat]").length;

export function listen(urls, hear) {
  const socket = new Socket(urls.socket, { onmessage: (news) => hear({ ...news, reconnected: news.whole }) });

  async function ask(reconnected) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    try {
      const response = await fetch(urls.news, { signal: giveUp.signal });
      const news = response.ok ? await response.json() : { [response.status === 404 ? "gone" : "offline"]: true };
      // A socket that opened meanwhile has said something newer.
      if (!socket.isOpen) hear({ ...news, reconnected });
    } catch {
      if (!socket.isOpen) hear({ offline: true }); // the next try may get through
    }
    clearTimeout(timer);
  }

  (function keepAsking() {
    setTimeout(async () => {
      if (!socket.isOpen) await ask(false);
      keepAsking();
    }, askEvery());
  })();

  // A line that only listens would never learn that it is dead.
  setInterval(() => socket.isOpen && socket.ping(), PING_EVERY_MS);

  // While a phone is locked its timers stand still, and its socket may have gone without a word.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    socket.reconnect();
    ask(true);
  });
}
