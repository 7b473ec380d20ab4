// The Draws view: how many cards are generated and what they draw, beside bars of what comes out.

import { counted, part } from "./dom.js";
import { TO_PRINT, edit, mayEdit, tell } from "./edits.js";
import { ask, box, controlFor, inWords, labelled, make, menu, plain, pressable, update } from "./forms.js";
import { addGroup } from "./groups.js";
import { keys } from "./keys.js";
import { latestOnly, postForJson } from "./server.js";
import { edition } from "./state.js";

/**
 * @typedef {import("./forms.js").Plain} Plain
 * @typedef {{value?: unknown, expression?: string}} Setting A map's value is {pairs}.
 * @typedef {{name: string, kind: string, keys: Record<string, Setting>, counts: [string, number][]}} Draw
 * @typedef {{name: string, path: string[], cards: number, edges: number, amounts: Record<string, Setting>, fields: string[], draws: Draw[]}} Holder
 *   A group, a set or the deck.
 * @typedef {{path: (string | number)[], value?: unknown, expression?: string}} Change With neither, it removes.
 */

const MOST_BARS = 40;
/** @type {Record<string, string>} */
const KINDS = { pick: "Picked in balance", deal: "Dealt in exact shares", mark: "Marks some cards", find: "Searched for" };
const WORDS = { take: "Per card", distinct: "No option twice on a card", unique: "No two cards alike", ring: "Round the edges of a tile", mark: "Cards, or %", when: "Only when" };
const nextSignal = latestOnly();
/** @type {{stamp: string, holders: Holder[]}} */
let draws = { stamp: "", holders: [] };
let requested = "";

/** @type {(value: unknown) => string} A Map keeps its order, which an object with numbers for keys would not. */
function json(value) {
  if (Array.isArray(value)) return `[${value.map(json)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${(value instanceof Map ? [...value] : Object.entries(value)).map(([key, item]) => `${JSON.stringify(String(key))}:${json(item)}`)}}`;
}

async function load() {
  const signal = nextSignal();
  // The page says elsewhere that the server is gone, or the deck broken.
  const next = await postForJson("/draws", {}, signal).catch(() => draws);
  if (!signal.aborted) draws = next;
}

/** @type {(name: string, changes: Change[]) => ReturnType<typeof edit>} */
const change = (name, changes) => edit(() => ({ action: "deck", stamp: draws.stamp, name, changes: json(changes) }), load);
/** @type {(path: Change["path"], text: string) => Change} */
const typedAt = (path, text) => (!text ? { path } : text.startsWith("$") ? { path, expression: text } : { path, value: plain(text) });
/** @type {(value: unknown) => string} */
const textOf = (value) => (value === undefined ? "" : typeof value === "object" ? JSON.stringify(value) : String(value));
/** @type {(setting: Setting | undefined) => string} */
const shown = (setting) => setting?.expression ?? textOf(setting?.value);
/** @type {(setting: Setting | undefined) => [string, unknown][] | undefined} */
const pairsIn = (setting) => /** @type {{pairs?: [string, unknown][]} | undefined} */ (setting?.value)?.pairs;

/** @type {(count: number, draw: Draw) => HTMLElement[]} */
function bar(count, { counts }) {
  const length = make("span", { className: "length" });
  length.style.width = `${100 * count / counts.reduce((most, [, each]) => Math.max(most, each), 1)}%`;
  return [make("span", {}, length), make("span", { className: "count" }, String(count))];
}

/**
 * A row for each option, with its penalty or its share. Null if they are not written out.
 * @param {Draw} draw
 * @param {string[]} path
 */
function optionRows(draw, path) {
  const { kind, name } = draw;
  const [list, shares] = [draw.keys[kind].value, pairsIn(draw.keys[kind])];
  const options = shares?.map(([option]) => option) ?? (Array.isArray(list) && list.every((each) => typeof each !== "object") ? list.map(String) : null);
  if (!options || draw.keys.penalty?.expression) return null;
  const isPick = kind === "pick";
  const weights = new Map(isPick ? pairsIn(draw.keys.penalty) : shares);
  const at = [...path, kind];
  /** @type {(option: string, index: number, text: string) => Change[]} No text takes it out. */
  const renamed = (option, index, text) => {
    const inOrder = new Map([...weights].map(([other, weight]) => [other === option ? text : other, weight]));
    /** @type {(map: string[]) => Change} */
    const inMap = (map) => (text ? { path: map, value: inOrder } : { path: weights.size > 1 ? [...map, option] : map });
    if (shares) return [inMap(at)];
    return [text ? { path: [...at, index], value: plain(text) } : { path: [...at, index] }, ...weights.has(option) ? [inMap([...path, "penalty"])] : []];
  };
  /** @type {(option: string, text: string) => Change} */
  const weighed = (option, text) => {
    if (isPick) return typedAt(text || weights.size > 1 ? [...path, "penalty", option] : [...path, "penalty"], text);
    if (shares) return { path: [...at, option], value: plain(text || "0") };
    return { path: at, value: new Map(options.map((other) => [other, other === option ? plain(text || "1") : options.filter((each) => each === other).length])) };
  };
  /** @type {(changes: Change[]) => Change[]} A range such as 1..5 is written out first. */
  const written = (changes) => (shares ? changes : [{ path: at, value: list }, ...changes]);
  const rows = options.flatMap((option, index) => [
    box(`option-${index}`, option, (text) => change(`Change an option of ${name}`, written(renamed(option, index, text))), { ariaLabel: `Option ${index + 1} of ${name}` }),
    box(`weight-${index}`, textOf(weights.get(option)), (text) => change(`Change the ${isPick ? "penalty" : "share"} of ${option}`, [weighed(option, text)]),
      { ariaLabel: `${isPick ? "Penalty" : "Share"} of ${option}`, placeholder: isPick ? "0" : "1", inputMode: "decimal" }),
    ...bar(draw.counts.find(([value]) => value === option)?.[1] ?? 0, draw),
    pressable("×", () => change(`Take ${option} out of ${name}`, written(renamed(option, index, ""))), { name: `remove-${index}`, ariaLabel: `Take out ${option}`, className: "edits" }),
  ]);
  /** @param {string} text */
  const add = (text) => text && change(`Add ${text} to ${name}`, [shares ? { path: [...at, text], value: 1 } : { path: at, value: [.../** @type {Plain[]} */ (list), plain(text)] }]);
  const headings = ["Option", isPick ? "Penalty" : "Share", "What comes out", "", ""].map((text) => make("small", { title: text === "Penalty" ? "It makes the option rarer" : "" }, text));
  return [make("div", { className: "options" }, ...headings, ...rows), mayEdit && box("new-option", "", add, { ariaLabel: `Another option of ${name}`, placeholder: "Another option" })];
}

/** @type {(draw: Draw, holder: Holder) => HTMLElement} */
function drawPanel(draw, holder) {
  const path = [...holder.path, "fields", draw.name];
  const rows = ["pick", "deal"].includes(draw.kind) ? optionRows(draw, path) : null;
  const others = (keys.draws[draw.kind] ?? []).filter(({ name }) => !rows || ![draw.kind, "penalty"].includes(name));
  const controls = others.map((key) => {
    const value = shown(draw.keys[key.name]);
    const isWhole = typeof draw.keys[key.name]?.value === "object";
    const control = controlFor(key, value, (text) => change(`Change the ${key.name.replace("_", " ")} of ${draw.name}`, [typedAt([...path, key.name], text)]), WORDS);
    // A list of maps is not to be typed into one line.
    if (isWhole) control.getElementsByTagName("input")[0].readOnly = true;
    if (value.startsWith("$") || isWhole) control.className = "long";
    return control;
  });
  const bars = draw.counts.slice(0, MOST_BARS).flatMap(([value, count]) => [make("span", { className: "value", title: value }, value), ...bar(count, draw)]);
  return make("fieldset", { className: "chart draw", name: draw.name, disabled: !mayEdit, ariaLabel: draw.name },
    make("h3", {}, draw.name, make("small", {}, KINDS[draw.kind] ?? draw.kind), pressable("Delete", () => change(`Delete the draw ${draw.name}`, [{ path }]), { name: "delete-draw", className: "edits" })),
    ...rows ?? [make("div", { className: "bars" }, ...bars), draw.counts.length > MOST_BARS && make("small", {}, `and ${counted(draw.counts.length - MOST_BARS, "other value")}`)],
    make("div", { className: "fields" }, ...controls));
}

/** @param {Holder} holder */
async function addDraw({ path, fields, edges }) {
  const name = make("input", { name: "name", required: true, autocomplete: "off", placeholder: "Such as element" });
  const kinds = [["pick", KINDS.pick], ["deal", KINDS.deal], ...edges ? [["ring", "One for each edge of a tile"]] : []];
  const chosen = await ask("Add a draw", "Add", [
    labelled("What is drawn", name),
    labelled("How", menu("kind", "pick", kinds, (kind) => kind === "ring" && (name.value ||= "edges"))),
    labelled("Its options, with commas between", make("input", { name: "options", required: true, autocomplete: "off", placeholder: "Fire, Water, Air" })),
  ]);
  if (!chosen) return;
  const field = chosen.name.trim().toLowerCase().replace(/\s+/g, "_");
  const options = chosen.options.split(",").map((text) => text.trim()).filter(Boolean).map(plain);
  if (fields.includes(field)) return tell("", `These cards have a ${field} already.`);
  const value = chosen.kind === "ring" ? { pick: options, take: edges, margin: edges, ring: true } : { [chosen.kind]: options };
  const answer = await change(`Add the draw ${field}`, [{ path: [...path, "fields", field], value }]);
  if (answer?.cards?.length === 0) tell(`${answer.note} ${TO_PRINT}`);
}

/** @param {Holder} holder */
function holderSection(holder) {
  const amounts = Object.entries(holder.amounts).map(([key, setting]) => controlFor({ name: key, type: "integer", help: "", choices: [] }, shown(setting),
    (text) => change(`Change the ${key} of ${holder.name}`, [typedAt([...holder.path, key], text)])));
  return make("section", { className: "group", ariaLabel: holder.name },
    make("fieldset", { className: "fields", disabled: !mayEdit }, make("h2", {}, `${inWords(holder.name)} `, make("small", {}, counted(holder.cards, "card"))), ...amounts,
      pressable("Add a draw", () => addDraw(holder), { name: "add-draw", className: "edits" })),
    make("div", { className: "draws" }, ...holder.draws.map((draw) => drawPanel(draw, holder))));
}

export async function showDraws() {
  if (requested !== edition.version) {
    requested = edition.version;
    await load();
  }
  update(part("holders"), draws.holders.map(holderSection));
}

part("add-generated").addEventListener("click", () => addGroup(true));
