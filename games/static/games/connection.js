// A page's way to the server: its socket, its notice, and all that it has yet to deliver.
import { Socket } from "../js/socket.js";
import { Notice } from "./notice.js";

export const SOCKET_PATIENCE_MS = 1000;

/** A random name, by which the server tells one series of numbered moves from another. */
export function newSender() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export class Connection {
  /** Someone else's game has no `socketPath`. */
  constructor(scope, socketPath) {
    this.notice = new Notice();
    this.outboxes = new Set(); // Those that hold moves. Just after a restart there may be several.
    this.requests = new Set(); // The promises of other changes that are on their way.
    this.askers = new Map(); // By sender, the functions that wait for a reply to `ask`.
    if (!socketPath) return;
    const resend = () => this.outboxes.forEach((outbox) => outbox.resend());
    const onmessage = (reply) => {
      this.askers.get(reply.sender)?.(reply);
      this.outboxes.forEach((outbox) => outbox.receive(reply));
    };
    this.socket = new Socket(scope, socketPath, { onmessage, onopen: resend, onclose: resend });
  }

  get isBusy() {
    return this.outboxes.size + this.requests.size > 0;
  }

  /** Makes the page's forms wait for a request, as they do for moves. */
  track(promise) {
    this.requests.add(promise);
    promise.then(() => this.requests.delete(promise));
  }

  /** Resolves once everything sent so far is stored, or an error has stopped the retries. */
  settled() {
    const moves = Array.from(this.outboxes, (outbox) => outbox.emptied());
    return Promise.race([Promise.all([...moves, ...this.requests]), this.notice.stopped]);
  }

  /** Sends a message without moves by the socket. Returns its reply, or undefined if that is slow or an error. */
  async ask(message) {
    const sender = newSender();
    const reply = await new Promise((resolve) => {
      this.askers.set(sender, resolve);
      setTimeout(resolve, this.socket.send({ ...message, sender, number: 0 }) ? SOCKET_PATIENCE_MS : 0);
    });
    this.askers.delete(sender);
    return reply?.error ? undefined : reply;
  }
}
