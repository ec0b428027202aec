// Posting to the server until it answers, or until it is clear that it will not.
import { sleep } from "../js/poll.js";
import { parseJson, request } from "../js/request.js";
import { tabStorage } from "../js/storage.js";

const TIMEOUT_MS = 6000;
const LONGEST_RETRY_MS = 3000;
const MOST_SERVER_ERRORS = 3;
const RELOAD_GAP_MS = 15000;
const TEMPORARY = [408, 429, 502, 503, 504];
const FORBIDDEN = [401, 403, 404];

class HttpError extends Error {
  constructor(response, text) {
    super(parseJson(text)?.error);
    this.status = response.status;
  }
}

/** Posts once, and returns the response and its text. A refusal, with status 400, counts as an answer. */
export async function post(url, fields, accept) {
  const options = { method: "POST", headers: { Accept: accept }, body: new URLSearchParams(fields) };
  const { response, text } = await request(url, { ...options, timeoutMs: TIMEOUT_MS });
  if (response.status > 400) throw new HttpError(response, text);
  return { response, text };
}

/** Posts once with the page's CSRF token, and returns the JSON reply, which may be the refusal of a numbered move. */
export async function postForJson(url, fields) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]");
  const { response, text } = await post(url, { [token.name]: token.value, ...fields }, "application/json");
  if (!response.ok && !parseJson(text)?.sender) throw new HttpError(response, text);
  return JSON.parse(text);
}

/** Returns what `attempt` returns, however many tries that takes. Meanwhile the notice says what is wrong. */
export async function retrying(notice, attempt) {
  for (let tries = 1; ; tries++) {
    try {
      const result = await attempt();
      if (tries > 1) notice.clear();
      return result;
    } catch (error) {
      await waitToRetry(notice, error instanceof HttpError ? error : {}, tries);
    }
  }
}

async function waitToRetry(notice, { status, message }, tries) {
  if (FORBIDDEN.includes(status) && mayReload()) {
    // Another tab has signed in or out, which changes the CSRF token, or has dropped this game. The reloaded page says
    // how things stand, and sends the waiting moves with the new token.
    notice.clear();
    location.reload();
    await sleep(RELOAD_GAP_MS);
  } else if (!status || TEMPORARY.includes(status) || (status >= 500 && tries < MOST_SERVER_ERRORS)) {
    notice.warn(status === 503 && message ? `${message} ${notice.words.kept}` : notice.words.silent);
    const online = new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    await Promise.race([online, sleep(Math.min(125 * 2 ** tries, LONGEST_RETRY_MS))]);
  } else {
    await notice.stop(message || notice.words.failed.replace("{status}", status));
  }
}

/** A page never reloads twice running, since the moves that it sends again may be refused again. */
function mayReload() {
  return Date.now() - tabStorage.get("reloaded") > RELOAD_GAP_MS && tabStorage.set("reloaded", Date.now());
}
