// One game's moves, from when they are made until the server has stored them.
// They leave at once by the socket, or else by HTTP. Being numbered, they can be sent again by either at any time:
// see games/services/batches.py.
import { Socket } from "../js/socket.js";
import { recall, remember } from "../js/storage.js";
import { persist, post } from "./connection.js";
import { clearNotice, isStopped, warnIfSilent } from "./notice.js";

const DOUBT_MS = 1000;

const waiting = new Set(); // the outboxes that hold moves: just after a restart there may be two
const asked = new Map(); // by sender: what to do with the answer to a message that has no moves
let socket;

export function openSocket(path) {
  const resend = () => waiting.forEach((outbox) => outbox.resend());
  const onmessage = (reply) => {
    asked.get(reply.sender)?.(reply);
    waiting.forEach((outbox) => outbox.receive(reply));
  };
  socket = new Socket(path, { onmessage, onopen: resend, onclose: resend });
}

const newSender = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** The socket's reply, or nothing if it has none to give at once. A race begins with everyone asking together. */
async function ask(message) {
  const sender = newSender();
  const reply = await new Promise((resolve) => {
    asked.set(sender, resolve);
    setTimeout(resolve, socket.send({ ...message, sender, number: 0 }) ? DOUBT_MS : 0);
  });
  asked.delete(sender);
  return reply?.error ? undefined : reply;
}

export class Outbox {
  /** A message holds `most` moves. `onreply` is given each reply that has news, and the moves that were not played. */
  constructor(most, onreply) {
    Object.assign(this, { most, onreply, moves: [], sent: 0, sender: newSender(), number: 0, onEmpty: [] });
    this.addressed = new Promise((resolve) => (this.onAddress = resolve));
  }

  /** Names the game, which after a restart is known later than its first moves. */
  addressTo({ id, url, turn, status }) {
    Object.assign(this, { game: id, url, turn: Number(turn), key: `moves-${id}` });
    const left = status === "playing" && recall(this.key);
    Object.assign(this, left, { restored: Boolean(left) });
    this.onAddress(url);
    this.afterChange();
  }

  add(move) {
    this.moves.push(move);
    this.afterChange();
  }

  /** Resolves once no move waits. */
  async emptied() {
    if (this.moves.length) await new Promise((resolve) => this.onEmpty.push(resolve));
  }

  discard() {
    this.moves = [];
    this.afterChange();
  }

  /** Asks how the game stands. */
  async refresh() {
    await this.addressed;
    await this.emptied();
    const message = this.message(0, []);
    const reply = (await ask(message)) ?? (await persist(() => post(this.url, { message: JSON.stringify(message) })));
    if (this.moves.length || reply.turn < this.turn) return this.refresh();
    this.turn = reply.turn;
    return this.onreply(reply, []);
  }

  afterChange() {
    const { sender, number, turn, moves } = this;
    if (moves.length) this.watch();
    else this.rest();
    if (!this.game) return;
    this.send();
    remember(this.key, moves.length ? { sender, number, turn, moves } : null);
  }

  watch() {
    waiting.add(this);
    this.doubting ??= setInterval(() => this.sent && socket.doubt(), DOUBT_MS);
    this.warning ??= warnIfSilent();
  }

  unwatch() {
    clearInterval(this.doubting);
    clearTimeout(this.warning);
    this.doubting = this.warning = null;
  }

  rest() {
    this.unwatch();
    if (waiting.delete(this)) clearNotice();
    // A duplicated tab is restored with the same name, and the two must not go on sharing it.
    if (this.restored) this.rename();
    for (const resolve of this.onEmpty.splice(0)) resolve();
  }

  rename() {
    Object.assign(this, { sender: newSender(), number: 0, sent: 0, restored: false });
  }

  message(skipped, moves = this.moves.slice(skipped, skipped + this.most)) {
    return { game: this.game, sender: this.sender, number: this.number + skipped, turn: this.turn, moves };
  }

  send() {
    if (isStopped()) return;
    while (socket.isOpen && this.sent < this.moves.length) {
      const message = this.message(this.sent);
      socket.send(message);
      this.sent += message.moves.length;
    }
    if (this.moves.length && !socket.isOpen && !this.posting) this.post();
  }

  resend() {
    this.sent = 0;
    if (this.game) this.send();
  }

  /** Requests can overtake each other, so one is in flight, and the moves that wait go together in the next. */
  async post() {
    this.posting = true;
    const attempt = () => this.moves.length && post(this.url, { message: JSON.stringify(this.message(0)) });
    const reply = await persist(attempt);
    this.posting = false;
    if (reply) this.receive(reply);
    this.send();
  }

  receive(reply) {
    if (reply.sender !== this.sender || !this.moves.length) return;
    if (reply.gone) return socket.reconnect(); // it may be the socket's sign-in that is out of date; HTTP will tell
    const stored = reply.error || reply.stale ? 0 : reply.received - this.number;
    const ended = !reply.error && reply.status !== "playing";
    if (stored <= 0 && !(reply.error || reply.stale || ended)) return; // the second answer to moves sent twice

    let unplayed = [];
    if (stored > 0) {
      this.moves.splice(0, stored);
      this.number += stored;
      this.sent = Math.max(0, this.sent - stored);
    } else {
      // If nothing has changed unseen, the moves still stand, and go again under a new name.
      const unseen = ended || reply.turn !== this.turn;
      unplayed = this.moves.splice(0, reply.error ? this.most : unseen ? Infinity : 0);
      this.rename();
    }
    if (ended) this.moves = [];
    this.turn = reply.turn ?? this.turn;
    this.unwatch();
    clearNotice();
    this.afterChange();
    this.onreply(reply, unplayed);
  }
}
