// Posting to the server until it answers, or until it is clear that it will not.
import { recall, remember } from "../js/storage.js";
import { WORDS, clearNotice, halt, warn } from "./notice.js";

const TIMEOUT_MS = 6000;
const LONGEST_WAIT_MS = 3000;
const MOST_CRASHES = 3;
const RELOAD_GAP_MS = 15000;
const PASSING = [408, 429, 502, 503, 504];
const NOT_YOURS = [401, 403, 404];

class Failure extends Error {
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** One try. Gives the response and its text. */
export async function request(url, body, accept) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { method: "POST", headers: { Accept: accept }, body, signal: deadline.signal });
    const text = await response.text();
    if (response.status > 400) throw new Failure(response.status, parsed(text)?.error);
    return { response, text };
  } finally {
    clearTimeout(timer);
  }
}

/** One try. Gives the JSON reply, which may be the refusal of a numbered move. */
export async function post(url, fields) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]");
  const body = new URLSearchParams({ [token.name]: token.value, ...fields });
  const { response, text } = await request(url, body, "application/json");
  if (!response.ok && !parsed(text)?.sender) throw new Failure(response.status, parsed(text)?.error);
  return JSON.parse(text);
}

/** What `attempt` gives, however many tries it takes. */
export async function persist(attempt) {
  for (let failures = 1; ; failures++) {
    try {
      const result = await attempt();
      if (failures > 1) clearNotice();
      return result;
    } catch (error) {
      await recover(error instanceof Failure ? error : {}, failures);
    }
  }
}

async function recover({ status, message }, failures) {
  if (NOT_YOURS.includes(status) && mayReload()) {
    // Another tab signed in or out, or dropped this game. The page will say how things stand.
    clearNotice();
    location.reload();
    await pause(RELOAD_GAP_MS);
  } else if (!status || PASSING.includes(status) || (status >= 500 && failures < MOST_CRASHES)) {
    warn(status === 503 && message ? `${message} ${WORDS.kept}` : WORDS.silent);
    const online = new Promise((resume) => addEventListener("online", resume, { once: true }));
    await Promise.race([online, pause(Math.min(125 * 2 ** failures, LONGEST_WAIT_MS))]);
  } else {
    await halt(message || WORDS.failed.replace("{status}", status));
  }
}

/** Not twice running: the reloaded page sends its moves again, and may be refused again. */
function mayReload() {
  return Date.now() - recall("reloaded") > RELOAD_GAP_MS && remember("reloaded", Date.now());
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
