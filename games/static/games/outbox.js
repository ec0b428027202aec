// One game's moves, from when they are made until the server has stored them.
// They leave at once by the socket, or else by HTTP. Being numbered, they can be sent again by either at any time:
// see games/services/batches.py.
import { tabStorage } from "../js/storage.js";
import { SOCKET_PATIENCE_MS, newSender } from "./connection.js";
import { postForJson, retrying } from "./posting.js";

const LAST_TURN = "last-turn";

export class Outbox {
  /** A message holds up to `batchSize` moves. `onreply` gets each reply that has news, and the moves left unplayed. */
  constructor(connection, batchSize, onreply) {
    Object.assign(this, { connection, notice: connection.notice, batchSize, onreply, moves: [], onEmpty: [] });
    this.takeNewName();
    this.addressed = new Promise((resolve) => (this.onAddress = resolve));
  }

  /** Names the game, and restores any moves from before a reload. After a restart, moves can come before this. */
  addressTo({ id, url, turn, status }) {
    Object.assign(this, { game: id, url, turn: Number(turn), storageKey: `moves-${id}` });
    const saved = status === "playing" && tabStorage.get(this.storageKey);
    Object.assign(this, saved, { restored: Boolean(saved) });
    // During a reload, the old page can get the reply to a move that the server stored after drawing this page.
    const last = tabStorage.get(LAST_TURN);
    if (last?.game === id && last.turn > Number(turn)) this.refresh();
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

  /** Asks how the game stands. The socket is tried first, because a race begins with everyone asking together. */
  async refresh() {
    await this.addressed;
    await this.emptied();
    const message = this.message(0, []);
    const reply = (await this.connection.ask(message)) ?? (await retrying(this.notice, () => this.postOnce(message)));
    if (this.moves.length || reply.turn < this.turn) return this.refresh();
    this.turn = reply.turn;
    return this.onreply(reply, []);
  }

  afterChange() {
    const { sender, number, turn, moves } = this;
    if (moves.length) this.startWaiting();
    else this.stopWaiting();
    if (!this.game) return;
    this.send();
    tabStorage.set(this.storageKey, moves.length ? { sender, number, turn, moves } : null);
    tabStorage.set(LAST_TURN, { game: this.game, turn });
  }

  startWaiting() {
    this.connection.outboxes.add(this);
    this.socketTimer ??= setInterval(() => this.sent && this.connection.socket.suspend(), SOCKET_PATIENCE_MS);
    this.warningTimer ??= this.notice.warnIfSilent();
  }

  stopWaiting() {
    this.clearTimers();
    if (this.connection.outboxes.delete(this)) this.notice.clear();
    // A duplicated tab restores the same sender, and the two tabs must not go on sharing it.
    if (this.restored) this.takeNewName();
    for (const resolve of this.onEmpty.splice(0)) resolve();
  }

  clearTimers() {
    clearInterval(this.socketTimer);
    clearTimeout(this.warningTimer);
    this.socketTimer = this.warningTimer = null;
  }

  /** `number` counts this sender's moves that are stored, and `sent` the waiting ones that have left by the socket. */
  takeNewName() {
    Object.assign(this, { sender: newSender(), number: 0, sent: 0, restored: false });
  }

  message(skipped, moves = this.moves.slice(skipped, skipped + this.batchSize)) {
    return { game: this.game, sender: this.sender, number: this.number + skipped, turn: this.turn, moves };
  }

  send() {
    const { socket } = this.connection;
    if (this.notice.isStopped) return;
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

  /** Requests can overtake each other, so only one is in flight, and the moves that wait go together in the next. */
  async post() {
    this.posting = true;
    const reply = await retrying(this.notice, () => this.moves.length && this.postOnce(this.message(0)));
    this.posting = false;
    if (reply) this.receive(reply);
    this.send();
  }

  postOnce(message) {
    return postForJson(this.url, { message: JSON.stringify(message) });
  }

  receive(reply) {
    if (reply.sender !== this.sender || !this.moves.length) return;
    // The socket may have been opened under an earlier sign-in. HTTP will tell whether the game is really gone.
    if (reply.gone) return this.connection.socket.reconnect();
    const stored = reply.error || reply.stale ? 0 : reply.received - this.number;
    const ended = !reply.error && reply.status !== "playing";
    if (stored <= 0 && !(reply.error || reply.stale || ended)) return; // This answers moves that were sent twice.

    let unplayed = [];
    if (stored > 0) {
      this.moves.splice(0, stored);
      this.number += stored;
      this.sent = Math.max(0, this.sent - stored);
    } else {
      // Unless the game has changed behind this page, the remaining moves still stand, and go again under a new name.
      const changed = ended || reply.turn !== this.turn;
      unplayed = this.moves.splice(0, reply.error ? this.batchSize : changed ? Infinity : 0);
      this.takeNewName();
    }
    if (ended) this.moves = [];
    this.turn = reply.turn ?? this.turn;
    this.clearTimers();
    this.notice.clear();
    this.afterChange();
    this.onreply(reply, unplayed);
  }
}
