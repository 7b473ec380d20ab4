// Errors above the cards, and every finding in the Preflight view.

import { button, counted, element, holding, part } from "./dom.js";
import { inPlainWords, showDiagnostics, someOf } from "./lists.js";
import { cardLink } from "./place.js";
import { NO_ANSWER, game } from "./server.js";
import { cards, deck, edition } from "./state.js";

const FEW_LINKS = 12;

/** @param {{error: boolean, text: string, words: string, ids: string[]}} problem */
function finding({ error, text, words, ids }) {
  const links = someOf(element("div", "links"), ids, FEW_LINKS, (id) => cardLink(id));
  // Who uses `serve` has the files open, and wants the line.
  const said = game ? inPlainWords(`${words}\n\n${text}`) : [showDiagnostics(element("pre"), text)];
  return holding(element("div", error ? "finding error" : "finding"), [...said, links]);
}

/** @param {import("./state.js").Card} card */
export function notesOn({ change, findings }) {
  return [
    ...change ? [element("p", "note", `To print: ${change}`)] : [],
    ...findings.map(({ problem, message }) => element("p", `note ${edition.problems[problem].error ? "error" : "problem"}`, message)),
  ];
}

/**
 * Says why something that was asked for did not happen, until it is dismissed.
 * @param {string} title
 * @param {string} text
 */
export function showFailure(title, text) {
  part("failure").hidden = !text;
  part("failure-heading").textContent = title;
  showDiagnostics(part("failure-text"), text);
}

/** Once the server is back, takes away every notice that it is not. */
export function clearNoAnswer() {
  if (part("failure-text").textContent === NO_ANSWER) showFailure("", "");
  for (const notice of document.querySelectorAll("pre.failure, #edit-failure")) {
    if (!notice.textContent?.includes(NO_ANSWER)) continue;
    notice.textContent = "";
    if (notice instanceof HTMLPreElement) notice.hidden = true;
  }
}

export function showProblems() {
  /** @type {string[][]} */
  const ids = edition.problems.map(() => []);
  for (const card of cards.values()) for (const { problem } of card.findings) ids[problem].push(card.id);
  const all = edition.problems.map((problem, number) => ({ ...problem, ids: ids[number] }));
  const errors = all.filter(({ error }) => error);
  const warnings = all.filter(({ error }) => !error);
  const consequence = edition.broken && deck ? "these are the last good cards" : "the deck cannot be printed";
  part("errors").hidden = errors.length === 0;
  part("error-heading").textContent = `${counted(errors.length, "error")}: ${consequence}`;
  someOf(part("error-list"), errors, 50, finding);
  document.body.classList.toggle("broken", edition.broken);
  part("warning-count").textContent = warnings.length ? String(warnings.length) : "";
  const nothing = edition.broken ? "Preflight needs a deck without errors." : "Preflight found nothing to warn about.";
  if (warnings.length) someOf(part("preflight"), warnings, 100, finding);
  else holding(part("preflight"), [element("p", "empty", nothing)]);
}

button("dismiss").addEventListener("click", () => showFailure("", ""));
