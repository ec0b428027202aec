// HTTP requests that give up on a dead connection.
const TIMEOUT_MS = 20000;

/** Returns the response and its text, or throws if they do not arrive in time. It takes the options of `fetch`. */
export async function request(url, { timeoutMs = TIMEOUT_MS, ...options } = {}) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeoutMs);
  try {
    const response = await fetch(url, { ...options, signal: controller.signal });
    return { response, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

export const parseHtml = (text) => new DOMParser().parseFromString(text, "text/html");

/** Returns null if the text is not JSON, as with a proxy's error page. */
export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Returns a page as a document, or null on any failure. */
export async function fetchPage(url, options) {
  const { response, text } = await request(url, options).catch(() => ({}));
  return response?.ok ? parseHtml(text) : null;
}

/** Returns the response's `status`, and its `data` if it succeeded. Without a response, both are undefined. */
export async function fetchJson(url, options) {
  const { response, text } = await request(url, options).catch(() => ({}));
  return { status: response?.status, data: response?.ok ? parseJson(text) : undefined };
}
