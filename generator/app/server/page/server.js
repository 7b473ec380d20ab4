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

/** @typedef {Record<string, string | number | string[] | File>} Fields A file goes under `upload`. */

/** As in core/limits.hpp. The server would only hang up on a larger one. */
const LARGEST_UPLOAD_MB = 64;
const address = new URLSearchParams(location.search);
/** Which of the studio's games this page is about. */
export const game = address.get("game");
/** @param {string} id */
export const gameAddress = (id) => `/?${new URLSearchParams({ game: id })}`;
/** @param {string} id */
export const openGame = (id) => location.assign(gameAddress(id));

// Writing takes the key itself, and not just the cookie. Only this port's pages can read it here.
if (address.has("key")) {
  localStorage.setItem("key", address.get("key") ?? "");
  history.replaceState(history.state, "", (game ? gameAddress(game) : "/") + location.hash);
}

/**
 * @param {string} path
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 */
export async function post(path, fields = {}, signal = undefined) {
  const { upload, ...rest } = fields;
  const form = new URLSearchParams({ key: localStorage.getItem("key") ?? "", ...game && { game } });
  if (upload instanceof File) rest.file ??= upload.name;
  if (upload instanceof File && upload.size > LARGEST_UPLOAD_MB * 2 ** 20) throw new Refusal(`${upload.name} is larger than ${LARGEST_UPLOAD_MB} MB, the most that the page takes.`);
  // The studio's first page is about no game, and so has nothing set.
  for (const [key, value] of document.body.matches(".start") ? [] : overrides) {
    if (paramIn(key)) form.append(key.split(" ")[0], `${paramIn(key)}=${value}`);
    else form.append(key, value);
  }
  for (const [key, values] of Object.entries(rest)) {
    for (const value of [values].flat()) form.append(key, String(value));
  }
  const response = await (upload instanceof File
    ? fetch(`${path}?${form}`, { method: "POST", body: upload, headers: { "Content-Type": "application/octet-stream" }, signal })
    : fetch(path, { method: "POST", body: form.toString(), signal }));
  if (response.status === 403) throw new NoSecret(await response.text());
  if (!response.ok) throw new Refusal(await response.text() || response.statusText);
  return response;
}

/** @type {(path: string, fields?: Fields, signal?: AbortSignal) => Promise<any>} */
export const postForJson = async (path, fields, signal) => (await post(path, fields, signal)).json();

export const NO_ANSWER = "The server does not answer. Is Deckle still running?";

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
