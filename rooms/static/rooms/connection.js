// Receives a room's news by socket, and polls for them while there is no socket.
import { poll } from "../js/poll.js";
import { fetchJson } from "../js/request.js";
import { Socket } from "../js/socket.js";

const TIMEOUT_MS = 8000;
const PING_EVERY_MS = 10000;

/** The fuller the room, the more pages poll, so the less often each does. */
const pollInterval = () => 1500 + 15 * document.querySelectorAll("[data-seat]").length;

export function listenToRoom(scope, urls, onNews) {
  const socket = new Socket(scope, urls.socket, { onmessage: (news) => onNews({ ...news, reconnected: news.whole }) });

  async function fetchNews(reconnected) {
    const { status, data } = await fetchJson(urls.news, { timeoutMs: TIMEOUT_MS });
    if (socket.isOpen) return; // A socket that opened meanwhile has said something newer.
    onNews(data ? { ...data, reconnected } : { gone: status === 404, offline: status !== 404 });
  }

  poll(scope, pollInterval, () => socket.isOpen || fetchNews(false), { whileHidden: true });
  // A socket that only listens would never learn that its connection is dead.
  poll(scope, PING_EVERY_MS, () => socket.isOpen && socket.ping(), { whileHidden: true });

  // While a phone is locked its timers stand still, and its socket may have been dropped without notice.
  scope.on(document, "visibilitychange", () => {
    if (document.hidden) return;
    socket.reconnect();
    fetchNews(true);
  });
}
