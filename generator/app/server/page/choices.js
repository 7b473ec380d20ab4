// The ways to name some cards without Lua, such as "faction: Tidewatch", "cost: at most 3" or a card's name.

import { deck } from "./state.js";

const MOST_VALUES = 24;
const MOST_NAMES = 500;

/** @param {string} text */
const luaText = (text) => `"${[...text].map((c) => (c < " " || c === '"' || c === "\\" ? `\\${String(c.charCodeAt(0)).padStart(3, "0")}` : c)).join("")}"`;

/** @param {string} text */
export const isNumber = (text) => text.trim() !== "" && Number.isFinite(Number(text));
/** @param {string} field */
export const isCost = (field) => /(^|_)(cost|price)$/.test(field);

/** Each field's values, as the cards have them. Lists are left out. */
export function valuesByField() {
  /** @type {Map<string, Set<string>>} */
  const all = new Map();
  for (const [field, value] of deck?.cards.flatMap((card) => card.fields) ?? []) {
    if (value && !/^[[{].*[\]}]$/s.test(value)) all.set(field, (all.get(field) ?? new Set()).add(value));
  }
  return all;
}

/** @returns {{words: string, test: string, short?: string, isOffered: boolean}[]} */
export function cardChoices() {
  const groups = [...new Set(deck?.cards.map(({ group }) => group))];
  const choices = groups.map((group) => ({ words: `group: ${group}`, test: `deckle.group == ${luaText(group)}`, short: group, isOffered: groups.length > 1 }));
  const fields = valuesByField();
  for (const [field, values] of fields) {
    const isName = field === "name" || field === "title";
    const sorted = [...values].sort((a, b) => Number(a) - Number(b) || a.localeCompare(b));
    for (const value of sorted) {
      const isOffered = isName ? values.size <= MOST_NAMES : values.size <= MOST_VALUES && value.length < 40 && values.size < (deck?.cards.length ?? 0);
      // A word by itself that is also a field keeps its meaning in Lua.
      choices.push({ words: `${field}: ${value}`, test: `typed[${luaText(field)}] == ${luaText(value)}`, short: fields.has(value) ? "" : value, isOffered });
    }
    for (const value of sorted.every(isNumber) ? sorted : []) {
      for (const [words, sign, otherwise] of [["at most", "<=", "math.huge"], ["at least", ">=", "-math.huge"]]) {
        const test = `(tonumber(card[${luaText(field)}] or "") or ${otherwise}) ${sign} ${Number(value)}`;
        choices.push({ words: `${field}: ${words} ${value}`, test, short: "", isOffered: values.size <= MOST_VALUES && ![sorted[0], sorted.at(-1)].includes(value) });
      }
    }
  }
  return choices;
}

/**
 * What is none of those is taken for Lua.
 * @param {string} typed
 */
export function testFor(typed) {
  const choices = cardChoices();
  /** @param {(text: string) => string} form */
  const matching = (form) => choices.filter(({ words, short }) => [words, short].some((text) => text && form(text) === form(typed.trim())));
  const [exact, loose] = [matching(String), matching((text) => text.toLowerCase())];
  if (!loose.length && /^all$/i.test(typed.trim())) return "true";
  return (exact.length ? exact : loose).map(({ test }) => test).join(" or ") || typed;
}
