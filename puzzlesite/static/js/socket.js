// A WebSocket for JSON objects, which reconnects by itself.
// It counts as open only once a ping has come back, since some proxies accept a socket and then pass nothing on.
const PONG_MS = 5000;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 15000;

export class Socket {
  constructor(path, { onmessage, onopen = () => {}, onclose = () => {} }) {
    Object.assign(this, { onmessage, onopen, onclose, isOpen: false, failures: 0 });
    this.url = new URL(path, location.href).href.replace(/^http/, "ws");
    this.connect();
    addEventListener("online", () => this.isOpen || this.connect());
  }

  send(message) {
    if (this.isOpen) this.line.send(JSON.stringify(message));
    return this.isOpen;
  }

  /** For a line that has gone quiet: it counts as closed until it answers a ping. */
  doubt() {
    if (!this.isOpen) return;
    this.ping();
    this.setOpen(false);
  }

  reconnect() {
    this.hangUp();
    // At random, so that a class does not come back all at once after a restart.
    const wait = Math.min(FIRST_WAIT_MS * 2 ** this.failures++, LONGEST_WAIT_MS) * (1 + Math.random());
    this.timer = setTimeout(() => this.connect(), wait);
    this.setOpen(false);
  }

  connect() {
    this.hangUp();
    try {
      this.line = new WebSocket(this.url);
    } catch {
      return; // this browser allows no sockets
    }
    this.timer = setTimeout(() => this.reconnect(), PONG_MS);
    this.line.onopen = () => this.ping();
    this.line.onclose = () => this.reconnect();
    this.line.onmessage = ({ data }) => this.receive(JSON.parse(data));
  }

  ping() {
    this.line.send(JSON.stringify({ ping: 0 }));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reconnect(), PONG_MS);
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

  hangUp() {
    clearTimeout(this.timer);
    if (!this.line) return;
    this.line.onopen = this.line.onclose = this.line.onmessage = null;
    this.line.close();
  }

  setOpen(isOpen) {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    if (isOpen) this.onopen();
    else this.onclose();
  }
}
