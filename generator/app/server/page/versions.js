// The Versions view: every lock that is kept, and what someone who holds one of them needs.

import { button, counted, element, holding, part, select } from "./dom.js";
import { edit } from "./edits.js";
import { pressable } from "./forms.js";
import { showDiagnostics } from "./lists.js";
import { go } from "./place.js";
import { override, overrides } from "./server.js";
import { deck, edition } from "./state.js";

/**
 * @param {string} since Empty for the lock.
 * @param {"cards" | "sheet"} then
 */
function compareWith(since, then) {
  override("since", since);
  if (then === "sheet") {
    select("what").value = "sheet";
    select("what").dispatchEvent(new Event("change"));
  } else {
    part("changes").setAttribute("open", "");
  }
  go({ view: then === "sheet" ? "print" : "" }, "push");
}

/** @param {import("./state.js").Version} version */
function versionRow({ number, version, date, note, cards }) {
  const since = `#${number}`;
  const row = holding(element("li", overrides.get("since") === since ? "panel chosen" : "panel"), [
    holding(element("div"), [
      element("h3", "", version ? `Version ${version}` : `Number ${number}`),
      element("small", "", [...version ? [`number ${number}`] : [], date, counted(cards, "card")].join(" · ")),
      element("p", "", note),
    ]),
    holding(element("div", "fields"), [
      pressable("What changed since", () => compareWith(since, "cards")),
      pressable("Change sheet", () => compareWith(since, "sheet")),
      pressable("Restore", () => edit(() => ({ action: "restore", number: since, version: edition.version })), { className: "edits" }),
    ]),
  ]);
  row.dataset.number = String(number);
  return row;
}

export function showVersions() {
  const all = deck?.versions.all ?? [];
  const failure = deck?.versions.failure ?? "";
  part("version-count").textContent = all.length ? String(all.length) : "";
  part("no-versions").hidden = all.length > 0 || Boolean(failure);
  showDiagnostics(part("versions-failure"), failure);
  holding(part("version-list"), [...all].reverse().map(versionRow));
  part("comparing").hidden = !overrides.has("since");
  part("compared-with").textContent = deck?.changes?.since ?? "a version";
}

button("stop-comparing").addEventListener("click", () => override("since", ""));
