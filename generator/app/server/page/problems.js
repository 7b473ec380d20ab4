// Errors above the cards, and every finding in the Preflight view.

import { button, counted, element, holding, part } from "./dom.js";
import { showDiagnostics, someOf } from "./lists.js";
import { cardLink } from "./place.js";
import { NO_ANSWER } from "./server.js";
import { cards, deck, edition } from "./state.js";

const FEW_LINKS = 12;

/**
 * @param {string} text
 * @param {string[]} ids
 * @param {boolean} isError
 */
function finding(text, ids, isError) {
  const links = someOf(element("div", "links"), ids, FEW_LINKS, (id) => cardLink(id));
  return holding(element("div", isError ? "finding error" : "finding"), [showDiagnostics(element("pre"), text), links]);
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
    if (notice.textContent !== NO_ANSWER) continue;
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
  someOf(part("error-list"), errors, 50, (each) => finding(each.text, each.ids, true));
  document.body.classList.toggle("broken", edition.broken);
  part("warning-count").textContent = warnings.length ? String(warnings.length) : "";
  const nothing = edition.broken ? "Preflight needs a deck without errors." : "Preflight found nothing to warn about.";
  if (warnings.length) someOf(part("preflight"), warnings, 100, (each) => finding(each.text, each.ids, false));
  else holding(part("preflight"), [element("p", "empty", nothing)]);
}

button("dismiss").addEventListener("click", () => showFailure("", ""));
