// Replaces parts of this page with those of a page that was fetched.

/**
 * Replaces each element that matches the selector with its counterpart in `page`, if `wanted(part, fresh)` agrees.
 * The counterpart has the same id or, for an element without one, is the first match.
 */
export function swap(page, selector, wanted = () => true) {
  for (const part of document.querySelectorAll(selector)) {
    const fresh = part.id ? page.getElementById(part.id) : page.querySelector(selector);
    if (fresh && wanted(part, fresh)) replace(part, fresh);
  }
  document.dispatchEvent(new Event("page:swapped"));
}

/** What was typed, unfolded or focused stays so, if it has an id or is a link. */
function replace(part, fresh) {
  const focused = part.contains(document.activeElement) && document.activeElement;
  part.replaceWith(fresh);
  for (const old of part.querySelectorAll("input[id]:not([type=hidden]), details[id]")) {
    const counterpart = document.getElementById(old.id);
    const state = old.localName === "details" ? "open" : "value";
    if (counterpart) counterpart[state] = old[state];
  }
  if (!focused) return;
  const sameLink = Array.from(fresh.querySelectorAll("a")).find((link) => link.href === focused.href);
  (document.getElementById(focused.id) ?? sameLink)?.focus({ preventScroll: true });
}
