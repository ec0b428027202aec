// Every script starts here: it is mounted on an element, and torn down when that element is swapped out of the page.
import "./supported.js";

/** The listeners and timers of one mounted script, which all end when the scope is closed. */
export class Scope {
  constructor() {
    this.closed = false;
    this.cleanups = [];
  }

  on(target, type, listener, options) {
    target.addEventListener(type, listener, options);
    this.onClose(() => target.removeEventListener(type, listener, options));
  }

  onClose(cleanup) {
    this.cleanups.push(cleanup);
  }

  close() {
    this.closed = true;
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  }
}

/** Calls `setup(element, scope)` for each element that matches the selector, now and after every swap. */
export function mount(selector, setup) {
  const scopes = new Map();

  function update() {
    for (const [element, scope] of scopes) {
      if (element.isConnected) continue;
      scope.close();
      scopes.delete(element);
    }
    for (const element of document.querySelectorAll(selector)) {
      if (scopes.has(element)) continue;
      scopes.set(element, new Scope());
      setup(element, scopes.get(element));
    }
  }

  document.addEventListener("page:swapped", update);
  update();
}
