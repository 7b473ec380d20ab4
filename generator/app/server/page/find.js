// The search box and the filters above the cards.

import { button, counted, input, offer, part, select } from "./dom.js";
import { isInBox } from "./forms.js";
import { go, place } from "./place.js";
import { cards, deck, selectedIds, selection } from "./state.js";

/** @typedef {import("./state.js").Card} Card */

/** @type {Card[]} Those that pass the search and the filters. */
export let found = [];
/** @type {WeakMap<Card, string>} Each card's id and fields, a line each, as they are searched. */
const texts = new WeakMap();

/**
 * Case and accents make no difference.
 * @param {string} text
 */
const folded = (text) => text.normalize("NFD").replace(/[\u0300-\u036f\u00ad]/g, "").toLowerCase();

/** @param {Card} card */
function textOf(card) {
  const text = texts.get(card) ?? folded(`\nid\t${card.id}\n${card.fields.map(([name, value]) => `${name}\t${value.replace(/\s+/g, " ")}\n`).join("")}`);
  texts.set(card, text);
  return text;
}

/** So that the first key that is typed need not wait. */
export function prepareSearch() {
  for (const card of cards.values()) textOf(card);
}

/**
 * A word or a "phrase" may be anywhere in a value. With `field:` before it, it must be in that field, where a word
 * must start there and a number must be whole.
 * @param {string} query
 */
function patternsFor(query) {
  /** @param {string} text */
  const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return [...folded(query).matchAll(/(?:([^\s:"]+):)?(?:"([^"]*)"?|(\S+))/g)].map(([all, field, phrase, word]) => {
    const wanted = phrase ?? word;
    const anywhere = `\\t.*${escaped(field ? all : wanted)}`;
    const value = /^\d+$/.test(wanted) ? `(?:.*[^\\d.\\n])?${wanted}(?!\\.?\\d)` : `.*${/^\p{Ll}/u.test(wanted) ? "(?<!\\p{Ll})" : ""}${escaped(wanted)}`;
    return new RegExp(field ? `\\n${escaped(field)}\\t${value}|${anywhere}` : anywhere, "u");
  });
}

/** @type {Record<string, (card: Card) => boolean>} */
const FILTERS = {
  print: (card) => card.change !== undefined,
  finding: (card) => card.findings.length > 0,
  selected: (card) => selection.has(card.id),
};

export function showSelection() {
  const count = selectedIds().length;
  button("select-none").hidden = count === 0;
  button("select-none").textContent = `Clear ${count.toLocaleString("en")} selected`;
  sessionStorage.setItem("selection", JSON.stringify([...selection]));
}

export function search() {
  const { q = "", set = "", group = "", show = "" } = place();
  const patterns = patternsFor(q);
  const all = [...cards.values()];
  const filter = Object.hasOwn(FILTERS, show) ? FILTERS[show] : () => true;
  found = all.filter((card) => (!set || card.set === set) && (!group || card.group === group) && filter(card)
    && patterns.every((pattern) => pattern.test(textOf(card))));

  if (input("search").value !== q) input("search").value = q;
  const groups = new Set(all.filter((card) => !set || card.set === set).map((card) => card.group));
  const sets = deck?.controls.selected ?? [];
  /** @type {(everything: string, names: Iterable<string>) => [string, string][]} */
  const choices = (everything, names) => [["", everything], ...Array.from(names, (name) => /** @type {[string, string]} */ ([name, name]))];
  offer(select("find-set"), choices("All sets", sets), set);
  offer(select("find-group"), choices("All groups", groups), group);
  select("find-set").hidden = sets.length < 2 && !set;
  select("find-show").value = show;
  const total = deck?.cards.length ?? 0;
  const shown = found.filter((card) => !card.isPage).length;
  part("found").textContent = q || set || group || show ? `${shown.toLocaleString("en")} of ${counted(total, "card")}` : "";
  part("nothing-found").hidden = found.length > 0 || !deck;
  part("card-count").textContent = deck ? total.toLocaleString("en") : "";
  showSelection();
}

/** @param {import("./place.js").Place} changes */
function narrowTo(changes) {
  scrollTo(0, 0);
  go(changes, "replace");
}

for (const id of JSON.parse(sessionStorage.getItem("selection") ?? "[]")) selection.add(id);
input("search").addEventListener("input", () => narrowTo({ q: input("search").value }));
select("find-set").addEventListener("change", () => narrowTo({ set: select("find-set").value, group: "" }));
select("find-group").addEventListener("change", () => narrowTo({ group: select("find-group").value }));
select("find-show").addEventListener("change", () => narrowTo({ show: select("find-show").value }));
button("select-all").addEventListener("click", () => {
  for (const card of found) if (!card.isPage) selection.add(card.id);
  go({}, "replace");
});
button("select-none").addEventListener("click", () => {
  selection.clear();
  go({}, "replace");
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || isInBox(event) || !input("search").offsetParent) return;
  event.preventDefault();
  input("search").select();
});
