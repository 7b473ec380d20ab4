// What differs from the lock, as `deckle diff` lists it.

import { counted, element, holding, part } from "./dom.js";
import { showDiagnostics, someOf } from "./lists.js";
import { cardLink } from "./place.js";
import { deck, isListed } from "./state.js";

const FEW_ROWS = 40;

/** @param {[string, string]} change */
function printRow([id, reason]) {
  return holding(element("li"), [holding(element("span"), ["Print ", cardLink(id)]), element("span", "", reason)]);
}

/** @param {string} name */
function documentRow(name) {
  return holding(element("li"), [element("span", "", `Print the ${name}`), element("span", "", "in the Print view")]);
}

/** @param {[string, string, string]} change */
function removeRow([id, reason, description]) {
  return holding(element("li"), [element("span", "", `Take out ${id}`), holding(element("span"), [`${reason} `, element("small", "", description)])]);
}

export function showChanges() {
  part("changes").hidden = !deck?.changes;
  if (!deck?.changes) return;
  const { since, print, remove, documents, failure } = deck.changes;
  const again = documents.length ? `, and ${documents.map((name) => `the ${name}`).join(" and ")} to print again` : "";
  const counts = print.length + remove.length + documents.length === 0
    ? `Nothing has changed since ${since}`
    : `Since ${since}: ${counted(print.length, "card")} to print, ${remove.length} to take out of the box${again}`;
  part("change-summary").textContent = failure ? "The deck cannot be compared with its lock while a card has an error" : counts;
  // The page lists the errors of the sets on show already.
  showDiagnostics(part("change-failure"), isListed(failure) ? "" : failure);
  someOf(part("to-print"), print, FEW_ROWS, printRow);
  someOf(part("to-remove"), remove, FEW_ROWS, removeRow);
  holding(part("to-print-again"), documents.map(documentRow));
}
