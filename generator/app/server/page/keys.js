// What the forms are built from: the tables of keys, and the names that some keys take.

import { postForJson } from "./server.js";

/** @typedef {import("./forms.js").Key} Key */

/** @type {{print: Key[], draws: Record<string, Key[]>, sizes: string[], shapes: string[], papers: string[], fonts: string[]}} */
export let keys = { print: [], draws: {}, sizes: [], shapes: [], papers: [], fonts: [] };

export async function loadKeys() {
  keys = await postForJson("/keys");
}
