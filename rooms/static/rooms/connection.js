// Hears a room's news by socket, and asks for them wherever there is no socket.
import { Socket } from "../js/socket.js";

const ASK_EVERY_MS = 1000;
const PATIENCE_MS = 8000;

export function listen(urls, hear) {
  const socket = new Socket(urls.socket, { onmessage: hear });

  async function ask() {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    try {
      const response = await fetch(urls.news, { signal: giveUp.signal });
      const news = response.ok ? await response.json() : response.status === 404 && { gone: true };
      // A socket that opened meanwhile has said something newer.
      if (news && !socket.isOpen) hear(news);
    } catch {
      // Offline: the next try may get through.
    }
    clearTimeout(timer);
  }

  (function keepAsking() {
    setTimeout(async () => {
      if (!socket.isOpen) await ask();
      keepAsking();
    }, ASK_EVERY_MS);
  })();
}
