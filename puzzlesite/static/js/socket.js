// A WebSocket for JSON objects, which reconnects by itself until its scope is closed.
// It counts as open only once a ping has come back, since some proxies accept a socket and then pass nothing on.
const PONG_TIMEOUT_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 15000;

export class Socket {
  constructor(scope, path, { onmessage, onopen = () => {}, onclose = () => {} }) {
    Object.assign(this, { onmessage, onopen, onclose, isOpen: false, failures: 0 });
    this.url = new URL(path, location.href).href.replace(/^http/, "ws");
    this.connect();
    scope.on(window, "online", () => this.isOpen || this.connect());
    scope.onClose(() => this.disconnect());
  }

  /** Returns whether the message was sent. */
  send(message) {
    if (this.isOpen) this.webSocket.send(JSON.stringify(message));
    return this.isOpen;
  }

  /** Counts a socket that has gone quiet as closed, until it answers a ping. */
  suspend() {
    if (!this.isOpen) return;
    this.ping();
    this.setOpen(false);
  }

  reconnect() {
    this.disconnect();
    // The wait is partly random, so that a class does not come back all at once after the server restarts.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS) * (1 + Math.random());
    this.timer = setTimeout(() => this.connect(), wait);
    this.setOpen(false);
  }

  connect() {
    this.disconnect();
    try {
      this.webSocket = new WebSocket(this.url);
    } catch {
      return; // This browser allows no sockets.
    }
    this.timer = setTimeout(() => this.reconnect(), PONG_TIMEOUT_MS);
    this.webSocket.onopen = () => this.ping();
    this.webSocket.onclose = () => this.reconnect();
    this.webSocket.onmessage = ({ data }) => this.receive(JSON.parse(data));
  }

  ping() {
    this.webSocket.send(JSON.stringify({ ping: 0 }));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reconnect(), PONG_TIMEOUT_MS);
  }

  receive(message) {
    if ("pong" in message) {
      clearTimeout(this.timer);
      this.setOpen(true);
    } else {
      if (!message.error) this.failures = 0;
      this.onmessage(message);
    }
  }

  disconnect() {
    clearTimeout(this.timer);
    if (!this.webSocket) return;
    this.webSocket.onopen = this.webSocket.onclose = this.webSocket.onmessage = null;
    this.webSocket.close();
  }

  setOpen(isOpen) {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    if (isOpen) this.onopen();
    else this.onclose();
  }
}
