// Keeps parts of a page up to date. A part has an id and `data-live`, and is replaced when the server's differs.

// These fields differ at every render.
const gist = (part) => part.innerHTML.replace(/<input [^>]*name="(csrfmiddlewaretoken|form_id)"[^>]*>/g, "");
const parts = () => Array.from(document.querySelectorAll("[data-live]"));
const served = new Map(parts().map((part) => [part.id, gist(part)]));

/** Says whether the server gave the page. */
export async function renewParts(url) {
  const response = await fetch(url, { cache: "no-store" }).catch(() => null);
  const html = response?.ok && (await response.text().catch(() => ""));
  if (!html) return false;
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of parts()) {
    const fresh = page.getElementById(part.id);
    if (fresh && gist(fresh) !== served.get(part.id)) {
      served.set(part.id, gist(fresh));
      replace(part, fresh);
    }
  }
  return true;
}

/** What was typed, opened or focused stays so, if it has an id or is a link. */
function replace(part, fresh) {
  const focused = part.contains(document.activeElement) && document.activeElement;
  const kept = Array.from(part.querySelectorAll("input[id], details[id]"));
  part.replaceChildren(...fresh.childNodes);
  for (const old of kept) {
    const twin = document.getElementById(old.id);
    if (twin && old.localName === "details") twin.open = old.open;
    else if (twin) twin.value = old.value;
  }
  if (!focused) return;
  const sameLink = Array.from(part.querySelectorAll("a")).find((link) => link.href === focused.href);
  (document.getElementById(focused.id) ?? sameLink)?.focus({ preventScroll: true });
}
