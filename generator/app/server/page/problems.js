// Errors above the cards, and warnings in the Preflight view.

import { showCloseup } from "./closeup.js";
import { $, counted, element, holding } from "./dom.js";
import { cards, deck, edition } from "./state.js";

const MOST_LINKS = 12;

function diagnosticLines(text) {
  return text.split(/^/m).map((line) => element("span", /^ *\d* \|/.test(line) ? "source" : "", line));
}

function finding(problem) {
  const labels = new Set(problem.cards.slice(0, MOST_LINKS));
  const links = [...cards.values()].filter(({ label }) => labels.has(label)).map(({ id }) => {
    const link = element("button", "", id);
    link.addEventListener("click", () => showCloseup(id));
    return link;
  });
  return holding(element("div", "finding"),
    [holding(element("pre"), diagnosticLines(problem.text)), holding(element("div", "pair"), links)]);
}

export function showError(title, text) {
  $("errors").hidden = !text;
  $("error-heading").textContent = title;
  holding($("error-text"), diagnosticLines(text));
}

export function showProblems() {
  const errors = edition.problems.filter(({ error }) => error);
  const warnings = edition.problems.filter(({ error }) => !error);
  const consequence = edition.broken && deck ? "these are the last good cards" : "the deck cannot be printed";
  showError(`${counted(errors.length, "error")}: ${consequence}`, errors.map(({ text }) => text).join("\n"));
  document.body.classList.toggle("broken", edition.broken);
  $("download").disabled = errors.length > 0;
  $("warning-count").textContent = warnings.length || "";
  const nothing = edition.broken ? "Preflight needs a deck without errors." : "Preflight found nothing to warn about.";
  holding($("preflight"), warnings.length ? warnings.map(finding) : [element("p", "empty", nothing)]);
}
