// With `serve --edit`: asks the server to change files, one change after another, and to take changes back.

import { button, input, part } from "./dom.js";
import { showFailure } from "./problems.js";
import { applyOverrides, overrides, paramIn, post, reasonFor } from "./server.js";
import { deck, edition } from "./state.js";

// Writing takes the key itself, and not just the cookie. Only this port's pages can read it here.
const printedKey = new URLSearchParams(location.search).get("key");
if (printedKey) {
  localStorage.setItem("key", printedKey);
  history.replaceState(history.state, "", `/${location.hash}`);
}

export let mayEdit = false;
let queue = Promise.resolve(true);

/** @param {import("./server.js").Fields} fields */
async function send(fields) {
  /** @type {Record<string, string>} */
  const next = await (await post("/edit", { ...fields, key: localStorage.getItem("key") ?? "" })).json();
  for (const note of document.querySelectorAll(".edit-note")) {
    note.textContent = next.note;
    if (next.note) note.scrollIntoView({ block: "nearest" });
  }
  for (const each of document.querySelectorAll("button[data-action]")) {
    if (!(each instanceof HTMLButtonElement)) continue;
    const label = next[each.dataset.action ?? ""];
    each.disabled = !label;
    each.title = label && `${each.textContent} ${label}`;
  }
}

/** Finds out whether the server that now answers lets this page edit. */
export async function checkEditing() {
  mayEdit = await send({}).then(() => true, () => false);
  document.body.classList.toggle("editing", mayEdit);
  dispatchEvent(new Event("layers"));
}

/**
 * @param {() => import("./server.js").Fields | Promise<import("./server.js").Fields>} fieldsFor Asked once it is its turn.
 * @param {() => void} [afterwards] Comes before the next one's turn.
 * @returns {Promise<boolean>} Whether it was done.
 */
export function edit(fieldsFor, afterwards = undefined) {
  queue = queue.then(async () => {
    let reason = "";
    try {
      await send(await fieldsFor());
    } catch (failure) {
      reason = reasonFor(failure);
      await send({}).catch(() => null);
    }
    showFailure("Nothing was changed", reason);
    part("edit-failure").textContent = reason;
    afterwards?.();
    return !reason;
  });
  return queue;
}

const savedKeys = () => [...overrides.keys()].filter((name) => name === "seed" || paramIn(name));

export function showEditing() {
  button("save-params").disabled = savedKeys().length === 0 || edition.broken;
  const isComparing = overrides.has("since");
  button("record-lock").disabled = isComparing || edition.problems.some(({ error }) => error);
  button("record-lock").title = isComparing ? "First go back to comparing with the lock" : "Record these cards as printed";
}

button("save-params").addEventListener("click", async () => {
  if (!await edit(() => ({ action: "params", stamp: deck?.stamp ?? "" }))) return;
  for (const name of savedKeys()) overrides.delete(name);
  applyOverrides();
});
button("record-lock").addEventListener("click", async () => {
  if (await edit(() => ({ action: "lock", version: edition.version, note: input("lock-note").value }))) input("lock-note").value = "";
});
for (const each of document.querySelectorAll("button[data-action]")) {
  each.addEventListener("click", () => edit(() => ({ action: each.getAttribute("data-action") ?? "" })));
}
addEventListener("keydown", (event) => {
  const letter = event.key.toLowerCase();
  const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "checkbox" && !event.target.closest("#properties");
  if (!mayEdit || isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(letter)) return;
  event.preventDefault();
  const action = letter === "y" || event.shiftKey ? "redo" : "undo";
  if (document.querySelector(`button[data-action=${action}]:enabled`)) edit(() => ({ action }));
});
