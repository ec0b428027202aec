// What one tab remembers across page loads, or with LASTING the whole browser.
// Where storage is switched off or full, it remembers nothing.
export const LASTING = "localStorage";

export function recall(key, storage = "sessionStorage") {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

/** Null forgets. Says whether it worked. */
export function remember(key, value, storage = "sessionStorage") {
  try {
    if (value === null) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
