// Keeps parts of a page up to date. A live part has an id and `data-live`, and is swapped when the server's differs.
import { fetchPage } from "./request.js";
import { swap } from "./swap.js";

// A CSRF token is masked differently at every render, so it is left out of the comparison.
const htmlOf = (part) => part.outerHTML.replace(/<input [^>]*name="csrfmiddlewaretoken"[^>]*>/g, "");

// Each part's HTML as the server last sent it, by id. The part itself changes when someone unfolds something in it.
const served = new Map(Array.from(document.querySelectorAll("[data-live]"), (part) => [part.id, htmlOf(part)]));

function hasChanged(part, fresh) {
  const before = served.get(part.id);
  served.set(part.id, htmlOf(fresh));
  return served.get(part.id) !== before;
}

/** Returns whether the server answered with a page. */
export async function refreshLiveParts(url) {
  const page = await fetchPage(url, { cache: "no-store" });
  if (page) swap(page, "[data-live]", hasChanged);
  return Boolean(page);
}
