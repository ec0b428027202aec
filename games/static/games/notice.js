// The notice that says when the page has trouble reaching the server.
const SILENCE_MS = 1500;

export class Notice {
  constructor() {
    this.element = document.getElementById("connection");
    this.retryButton = document.getElementById("try-again");
    this.words = this.element.dataset;
    this.awaitStop();
  }

  get isShown() {
    return this.element.textContent !== "";
  }

  /** Whether an error has stopped the retries, until the player asks for another. */
  get isStopped() {
    return !this.retryButton.hidden;
  }

  /** Makes `stopped` a new promise, which resolves when an error next stops the retries. */
  awaitStop() {
    this.stopped = new Promise((resolve) => (this.onStop = resolve));
  }

  warn(text = this.words.silent) {
    if (!this.isStopped) this.element.textContent = text;
  }

  /** Returns a timer, which the caller clears when the server answers. */
  warnIfSilent() {
    return setTimeout(() => this.warn(), SILENCE_MS);
  }

  clear() {
    this.element.textContent = "";
    if (!this.isStopped) return;
    this.retryButton.hidden = true;
    this.awaitStop();
  }

  /** Says what is wrong, and resolves when the player asks for another try. */
  async stop(reason) {
    this.element.textContent = `${reason} ${this.words.stopped}`;
    this.retryButton.hidden = false;
    this.onStop();
    await new Promise((resolve) => this.retryButton.addEventListener("click", resolve, { once: true }));
    this.clear();
  }
}
