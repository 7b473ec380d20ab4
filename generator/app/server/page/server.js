// What this tab has set, and the requests that carry it to the server.

/**
 * Under a flag's name, or for a param, "param NAME" if it is in YAML and "text NAME" if it is not. It is kept out of the
 * page's address, so that a link on another site cannot set anything.
 * @type {Map<string, string>}
 */
export const overrides = new Map(JSON.parse(sessionStorage.getItem("overrides") ?? "[]"));

/** @param {string} key One of theirs. */
export const paramIn = (key) => key.match(/^(?:param|text) (.*)/)?.[1];

/** Keeps them, and tells page.js to ask for the deck again. */
export function applyOverrides() {
  sessionStorage.setItem("overrides", JSON.stringify([...overrides]));
  dispatchEvent(new Event("override"));
}

/**
 * @param {string} key
 * @param {string} value An empty one gives the control back to the deck.
 */
export function override(key, value) {
  if (value.trim()) overrides.set(key, value);
  else overrides.delete(key);
  applyOverrides();
}

/** The server's reason for not doing something, as against its not being there. */
export class Refusal extends Error {}
/** That this browser does not have the server's secret. */
export class NoSecret extends Refusal {}

/** @typedef {Record<string, string | number | string[]>} Fields */

/**
 * @param {string} path
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 */
export async function post(path, fields = {}, signal = undefined) {
  const form = new URLSearchParams();
  for (const [key, value] of overrides) {
    if (paramIn(key)) form.append(key.split(" ")[0], `${paramIn(key)}=${value}`);
    else form.append(key, value);
  }
  for (const [key, values] of Object.entries(fields)) {
    for (const value of [values].flat()) form.append(key, String(value));
  }
  const response = await fetch(path, { method: "POST", body: form.toString(), signal });
  if (response.status === 403) throw new NoSecret(await response.text());
  if (!response.ok) throw new Refusal(await response.text() || response.statusText);
  return response;
}

export const NO_ANSWER = "The server does not answer. Is deckle serve still running?";

/** @param {unknown} failure */
export function reasonFor(failure) {
  return failure instanceof Refusal ? failure.message.trim() : NO_ANSWER;
}

/** Gives each request a signal, which stops it when the next one starts. */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
