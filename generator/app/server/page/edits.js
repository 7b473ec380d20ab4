// Asks the server to change files, one change after another, and to take changes back.

import { button, input, part } from "./dom.js";
import { hasTyping, isInBox, isUnfinished, make, pictureButton, pressable, update } from "./forms.js";
import { inPlainWords } from "./lists.js";
import { applyOverrides, overrides, paramIn, postForJson, reasonFor } from "./server.js";
import { cards, deck, edition } from "./state.js";

/**
 * @typedef {import("./server.js").Fields} Fields
 * @typedef {{step: number, name: string} | null} Step
 * @typedef {{note: string, cards?: import("./state.js").Card[], table?: import("./table.js").Table, undo: Step, redo: Step}} Answer
 */

const NOTE_MS = 8000;
export const TO_PRINT = "To print it, open Design, and let a text show it.";
export let mayEdit = false;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {{undo: Step, redo: Step}} As the buttons name them. The server takes no other step in their place. */
let steps = { undo: null, redo: null };
let noteTimer = 0;

/**
 * Says what came of a change. A refusal stays until the next one.
 * @param {string} note
 * @param {string} [refusal]
 * @param {HTMLElement} [remedy]
 */
export function tell(note, refusal = "", remedy = undefined) {
  clearTimeout(noteTimer);
  update(part("edit-note"), [note]);
  update(part("edit-failure"), refusal ? [make("b", {}, "Nothing was changed. "), ...inPlainWords(refusal), pressable("Dismiss", () => tell("")), remedy] : []);
  if (note) noteTimer = setTimeout(() => update(part("edit-note"), []), NOTE_MS);
}

/** @param {Fields} fields */
async function send(fields) {
  /** @type {Answer} */
  const answer = await postForJson("/edit", fields);
  steps = answer;
  for (const way of /** @type {const} */ (["undo", "redo"])) {
    button(way).disabled = !steps[way];
    button(way).title = part(`${way}-name`).textContent = steps[way]?.name ?? "";
  }
  // These show at once. The rest of a large deck takes longer to describe.
  for (const card of answer.cards ?? []) cards.set(card.id, { ...card, findings: cards.get(card.id)?.findings ?? [] });
  return answer;
}

/** Finds out whether the server that now answers lets this page edit, and which steps it could undo and redo. */
export function checkEditing() {
  queue = queue.then(async () => {
    const may = await send({}).then(() => true, () => false);
    if (may === mayEdit) return;
    mayEdit = document.body.classList.toggle("editing", may);
    dispatchEvent(new Event("place"));
  });
}

/**
 * @param {() => Fields | null | Promise<Fields | null>} fieldsFor Asked once it is its turn. Null calls it off.
 * @param {(answer: Answer | null, refusal: string) => unknown} [afterwards] Comes before the next one's turn.
 * @returns {Promise<Answer | null>} Null if nothing was done.
 */
export function edit(fieldsFor, afterwards = undefined) {
  const done = queue.then(async () => {
    document.body.classList.add("saving");
    let [answer, refusal] = [/** @type {Answer | null} */ (null), ""];
    try {
      const fields = await fieldsFor();
      if (!fields) return null;
      answer = await send(fields);
    } catch (failure) {
      refusal = reasonFor(failure);
      await send({}).catch(() => null);
    }
    const icon = refusal.match(/^Unknown icon \{(.*?)\}/)?.[1];
    tell(answer?.note ?? "", refusal, icon ? iconButton(`Choose a picture for {${icon}}…`, icon) : undefined);
    await afterwards?.(answer, refusal);
    dispatchEvent(new Event("place"));
    return answer;
  }).finally(() => document.body.classList.remove("saving"));
  queue = done.catch(() => null);
  return done;
}

/** @type {(action: string, fields?: Fields) => Promise<Answer | null>} For an action on the deck file, as the page last saw it. */
export const editDeck = (action, fields = {}) => edit(() => ({ action, stamp: deck?.stamp ?? "", ...fields }));
/** @type {(card: string, upload: File) => Promise<Answer | null>} */
export const putPicture = (card, upload) => edit(() => ({ action: "drop-picture", card, upload }));
/** @type {(label: string, icon: string) => HTMLElement} */
export const iconButton = (label, icon) => pictureButton(label, `icon-${icon}`, (upload) => editDeck("replace-icon", { icon, upload }));

/** @param {"undo" | "redo"} action */
function takeStep(action) {
  let step = 0;
  const fieldsFor = () => {
    step = steps[action]?.step ?? 0;
    return step ? { action, step } : null;
  };
  edit(fieldsFor, (answer, refusal) => {
    if (!answer && steps[action]?.step === step) tell("", refusal, pressable("Pass over this step", () => edit(() => ({ action, step, pass: 1 })), { name: "pass" }));
  });
}

/** @param {string} name */
const isParam = (name) => name === "seed" || Boolean(paramIn(name));
/** @param {string} name */
const isPrintSetting = (name) => !isParam(name) && !["sets", "lang", "since"].includes(name);

/**
 * Writes what this tab has set into the deck file. A second click finds nothing left to write.
 * @param {string} action
 * @param {(name: string) => boolean} isSaved
 */
function save(action, isSaved) {
  const saved = () => [...overrides.keys()].filter(isSaved);
  edit(() => (saved().length ? { action, stamp: deck?.stamp ?? "" } : null), (answer) => {
    if (!answer) return;
    for (const name of saved()) overrides.delete(name);
    applyOverrides();
  });
}

export function showEditing() {
  button("save-params").disabled = ![...overrides.keys()].some(isParam) || edition.broken;
  button("save-print").disabled = ![...overrides.keys()].some(isPrintSetting) || edition.broken;
  button("pull").hidden = !deck?.isOnline;
  const isComparing = overrides.has("since");
  button("record-lock").disabled = isComparing || edition.problems.some(({ error }) => error);
  button("record-lock").title = isComparing ? "First go back to comparing with the lock" : "Record these cards as printed";
}

button("save-params").addEventListener("click", () => save("params", isParam));
button("save-print").addEventListener("click", () => save("print", isPrintSetting));
button("record-lock").addEventListener("click", async () => {
  if (await edit(() => ({ action: "lock", version: edition.version, note: input("lock-note").value }))) input("lock-note").value = "";
});
button("pull").addEventListener("click", () => edit(() => ({ action: "pull" })));
button("undo").addEventListener("click", () => takeStep("undo"));
button("redo").addEventListener("click", () => takeStep("redo"));

addEventListener("keydown", (event) => {
  const letter = event.key.toLowerCase();
  if (!mayEdit || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(letter)) return;
  const way = letter === "y" || event.shiftKey ? "redo" : "undo";
  // While the user types, the keys are the browser's. It would go on to boxes that have been saved, so it is stopped.
  if (hasTyping(event) || (isUnfinished(event) && way === "redo")) return;
  event.preventDefault();
  if (!isUnfinished(event) && (!isInBox(event) || (event.target instanceof Element && event.target.closest(".saved")))) takeStep(way);
});

/** @param {DragEvent} event */
const cardUnder = ({ target }) => (mayEdit && target instanceof Element && target.closest("[data-id]")) || null;
/** @param {Element | null} card */
function markDrop(card) {
  for (const other of document.querySelectorAll(".dropping")) if (other !== card) other.classList.remove("dropping");
  card?.classList.add("dropping");
}
// A file that is dropped beside a card would make the browser leave the page.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  markDrop(cardUnder(event));
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || markDrop(null));
addEventListener("drop", (event) => {
  const [file, another] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  markDrop(null);
  const id = cardUnder(event)?.getAttribute("data-id");
  if (id && !another) putPicture(id, file);
  else if (mayEdit) tell("", "Drop one picture on the card that is to show it.");
});
