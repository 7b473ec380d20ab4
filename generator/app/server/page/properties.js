// A control for each value of a layer, and a word on where a borrowed one comes from.

import { counted } from "./dom.js";
import { mayEdit, tell } from "./edits.js";
import { box, inWords, make, menu, pressable, tick } from "./forms.js";
import { keys } from "./keys.js";
import { card, editLayer, layerOf, setting } from "./layers.js";
import { postForJson } from "./server.js";
import { deck } from "./state.js";

/**
 * @typedef {import("./layers.js").Choice} Choice
 * @typedef {import("./parts.js").Property} Property
 * @typedef {{said: string, isAlone: boolean}} Origin
 */

/** @type {Record<string, string>} */
const LABELS = {
  x: "Left", y: "Top", rotate: "Turn", color: "Colour", stroke: "Outline", stroke_width: "Line", radius: "Corners", valign: "Vertical", center: "Centre",
};
/** @type {Record<string, string>} */
const UNITS = { length: "mm", points: "pt", number: "°" };
/** Finding a value's origin lays out every card, so in a larger deck it waits until the control is touched. */
const MOST_CARDS_UNASKED = 200;
/** @type {Map<string, Origin>} */
const origins = new Map();
/** @type {Promise<unknown>} */
let asking = Promise.resolve();

export const forgetOrigins = () => origins.clear();

/** @type {(choice: Choice, property: Property) => string} */
const keyOf = ({ side, index }, { name }) => `${card?.id} ${side} ${index} ${name}`;

/** @type {(choice: Choice, property: Property) => void} */
function findOrigin(choice, property) {
  const key = keyOf(choice, property);
  if (origins.has(key)) return;
  const origin = { said: "", isAlone: false };
  const fields = { card: card?.id ?? "", side: choice.side, layer: choice.index, property: property.name };
  origins.set(key, origin);
  asking = asking.then(async () => {
    if (origins.get(key) !== origin) return;
    /** @type {{place: string, cards: number} | null} */
    const found = await postForJson("/constant", fields);
    Object.assign(origin, { said: found ? `From ${found.place}, ${counted(found.cards, "card")}` : "Worked out; a new one is for all cards" });
    dispatchEvent(new Event("layers"));
  }).catch(() => origins.delete(key));
}

/** @type {(property: Property, set: (value: string | boolean) => unknown) => HTMLElement} */
function controlOf({ name, type, value, choices }, set) {
  if (type === "flag") return make("input", { type: "checkbox", name, checked: Boolean(value), onchange: () => set(!value) });
  if (type === "color") return box(name, value ?? "#ffffff", set, { type: "color", className: value ? "" : "none" });
  if (type === "font") return menu(name, String(value), keys.fonts.map((font) => [font]), set);
  if (type === "choice") return menu(name, String(value ?? ""), [...value ? [] : [["", "As usual"]], ...choices.map((each) => [each, LABELS[each] ?? inWords(each)])], set);
  return box(name, typeof value === "number" ? Math.round(value * 100) / 100 : "", (text) => text && set(text), { type: "number", step: "any" });
}

/** @type {(choice: Choice, property: Property) => HTMLElement} */
export function propertyRow(choice, property) {
  const { name, type, value } = property;
  const mayBeShared = mayEdit && property.isBorrowed && value !== null && ["color", "font", "points"].includes(type);
  const touch = () => mayBeShared && findOrigin(choice, property);
  if ((deck?.cards.length ?? 0) <= MOST_CARDS_UNASKED) touch();
  const origin = mayBeShared ? origins.get(keyOf(choice, property)) : undefined;
  /** @param {string | boolean} next */
  async function set(next) {
    const answer = await editLayer("layer", choice, () => ({ ...setting({ [name]: next }), alone: origins.get(keyOf(choice, property))?.isAlone ? 1 : [] }));
    const shown = layerOf(choice)?.properties.find((other) => other.name === name)?.value;
    if (answer && type === "color" && shown && shown !== next) tell(`${answer.note} On this part the design makes it ${shown}; to have exactly yours, change this part alone.`);
  }
  const [key, stop = ""] = name.split(".");
  const label = `${LABELS[key] ?? inWords(key)} ${stop}`.trim();
  const printed = layerOf(choice)?.printedSize ?? 0;
  return make("div", { className: `property ${type}`, onpointerenter: touch },
    make("label", {}, make("span", {}, label), Object.assign(controlOf(property, set), { onfocus: touch }), UNITS[type] && make("small", {}, UNITS[type])),
    type === "color" && value !== null && name !== "color" && !stop && pressable("None", () => set("none"), { className: "edits", ariaLabel: `No ${label.toLowerCase()}` }),
    // It has its room from the start, so that nothing moves under the pointer.
    mayBeShared && make("small", { className: "origin" }, make("span", {}, origin?.said || "Shared"),
      tick("Change this part alone", `${name}-alone`, origin?.isAlone ?? false, (checked) => {
        touch();
        Object.assign(origins.get(keyOf(choice, property)) ?? {}, { isAlone: checked });
      })),
    type === "points" && printed > 0 && printed < Number(value) - 0.05
      && make("small", { className: "shrunk" }, `On this card it shrinks to ${Math.round(printed * 10) / 10} pt, to fit. A larger box gives it room.`));
}
