// The chosen layer's values, which `serve --edit` lets the user change.

import { element, holding, part } from "./dom.js";
import { edit, mayEdit } from "./edits.js";
import { card, chosen, layerOf, loading, showLayers, sourceOf } from "./layers.js";

/** @typedef {import("./layers.js").Layer} Layer */

/** @type {Record<string, string>} */
const LABELS = { x: "Left", y: "Top", width: "Width", height: "Height", color: "Colour", fill: "Fill", stroke: "Outline", tint: "Tint", size: "Size" };
/** What the rows were made for. */
let shown = "";
/** @type {HTMLInputElement | null} The box whose value the user is still typing or choosing. */
let unfinished = null;

/**
 * @param {(layer: Layer) => Record<string, string | number>} valuesFor Asked once all earlier changes show, so that
 *   steps add up.
 * @param {Layer} [seen] As it was when a drag began. If its file has changed since, the server refuses.
 */
export async function changeChosen(valuesFor, seen = undefined) {
  const [choice, own] = [chosen, card];
  const meant = layerOf(choice);
  if (!choice || !own || !meant) return;
  const fieldsFor = async () => {
    for (let awaited; awaited !== loading;) await (awaited = loading);
    const layer = seen ?? ((card?.id === own.id && layerOf(choice)) || meant);
    const set = Object.entries(valuesFor(layer)).map(([name, value]) => `${name}=${value}`);
    return { action: "layer", card: own.id, side: choice.side, layer: choice.index, line: meant.line, stamp: layer.stamp, set };
  };
  // A value that is refused must not stay in its box.
  await edit(fieldsFor, () => card && showLayers(card));
}

/**
 * @param {import("./layers.js").Property} property
 * @param {number} index
 * @param {import("./layers.js").Property[]} all
 */
function rowFor({ name, value, written, obstacle }, index, all) {
  const isSaidNext = all[index + 1]?.obstacle === obstacle && all[index + 1].written === written;
  const box = document.createElement("input");
  const isColor = !["x", "y", "width", "height", "size"].includes(name);
  box.type = isColor ? "color" : "number";
  box.name = name;
  box.step = "any";
  box.disabled = !mayEdit || Boolean(obstacle);
  box.hidden = isColor && value === null && box.disabled;
  box.addEventListener("input", () => unfinished = box);
  box.addEventListener("blur", () => unfinished = null);
  box.addEventListener("change", () => {
    unfinished = null;
    const typed = box.value;
    if (typed) changeChosen(() => ({ [name]: typed }));
  });
  const row = holding(element("label", "property"), [element("span", "", LABELS[name]), box, element("small", "", isColor ? "" : name === "size" ? "pt" : "mm")]);
  if (obstacle && !isSaidNext && (mayEdit || written)) row.append(holding(element("small", "why"), [element("code", "", written), mayEdit ? `${written && ": "}${obstacle}` : ""]));
  return row;
}

/** @param {Layer} layer */
function makeRows(layer) {
  const focused = part("properties").querySelector("input:focus")?.getAttribute("name");
  holding(part("inspector-name"), [element("b", "", layer.kind), " ", element("code", "", sourceOf(layer))]);
  holding(part("properties"), layer.properties.map(rowFor));
  [...part("properties").querySelectorAll("input")].find(({ name }) => name === focused)?.focus();
}

/** The boxes outlive a change of their values, since the user may be in the next one by the time it shows. */
function showInspector() {
  const layer = layerOf(chosen);
  part("inspector").hidden = !layer;
  if (!layer) return;
  const rows = layer.properties.map(({ name, value, written, obstacle }) => [name, obstacle, obstacle && [written, value === null]]);
  const state = JSON.stringify([chosen, layer.kind, sourceOf(layer), rows, mayEdit]);
  if (state !== shown) makeRows(layer);
  shown = state;
  for (const [index, box] of part("properties").querySelectorAll("input").entries()) {
    const { value } = layer.properties[index];
    if (box === unfinished) continue;
    box.value = typeof value === "number" ? String(Math.round(value * 100) / 100) : value ?? (box.type === "color" ? "#000000" : "");
  }
}

addEventListener("layers", showInspector);
