// The parts of the open card: which is under the pointer, which is chosen, and the list of them all.

import { element, holding, input, part, svgElement, typed } from "./dom.js";
import { edit, mayEdit } from "./edits.js";
import { make, pressable, update } from "./forms.js";
import { cornersOf } from "./geometry.js";
import { Face, titleOf } from "./parts.js";
import { latestOnly, postForJson } from "./server.js";
import { edition } from "./state.js";

/**
 * @typedef {import("./parts.js").Layer} Layer
 * @typedef {import("./server.js").Fields} Fields
 * @typedef {"front" | "back"} Side
 * @typedef {{side: Side, index: number}} Choice
 */

/** @type {Side[]} */
export const SIDES = ["front", "back"];
/** @type {Partial<Record<Side, Face>>} */
export let faces = {};
/** @type {import("./state.js").Card | null} */
export let card = null;
/** @type {Choice | null} */
export let chosen = null;
/** The request for the layers that are, or soon will be, on show, and what it was made for. */
let loading = Promise.resolve();
let requested = "";
const nextSignal = latestOnly();

/** @param {Side} side */
export const overlayOf = (side) => typed(`${side}-overlay`, SVGSVGElement);
/** @param {Choice | null} choice */
export const layerOf = (choice) => choice && faces[choice.side]?.layers[choice.index];
/** @param {Layer} layer */
const sourceOf = ({ file, line }) => `${file.replace(/.*\//, "")}:${line}`;
/** @type {(side: Side, index: number | undefined) => Choice | null} */
export const choiceOf = (side, index) => (index === undefined ? null : { side, index });
/** @type {(layer: import("./geometry.js").Placed, kind: string) => SVGElement} */
export const outlineOf = (layer, kind) => svgElement("polygon", { class: kind, points: cornersOf(layer).map(({ x, y }) => `${x},${y}`).join(" ") });
/** @type {(side: Side, event: MouseEvent) => import("./geometry.js").Point} */
export const pointerOn = (side, event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(overlayOf(side).getScreenCTM()?.inverse());

/** @param {Choice | null} choice */
export function pointAt(choice) {
  for (const side of SIDES) {
    const extent = side === choice?.side && layerOf(choice) && faces[side]?.extentOf(choice.index);
    holding(overlayOf(side).children[0], extent ? [outlineOf(extent, "pointed")] : []);
  }
  const named = layerOf(choice) ?? layerOf(chosen);
  const advice = mayEdit ? "Click a part to change it. A double click goes inside it." : "Point at a part to see where it is written";
  holding(part("pointed"), named ? [element("b", "", titleOf(named)), ` ${sourceOf(named)}`] : [faces.front ? advice : ""]);
}

/** @type {(choice: Choice, label: string) => HTMLButtonElement} */
export const layerButton = (choice, label) => pressable(label, () => choose(choice), {
  ariaPressed: String(chosen?.side === choice.side && chosen.index === choice.index), onpointerenter: () => pointAt(choice), onpointerleave: () => pointAt(null),
});

function listParts() {
  update(part("layer-list"), SIDES.flatMap((side) => {
    const face = faces[side];
    const things = face?.things.filter((index) => face.layers[index].first === index) ?? [];
    return !face || !things.length ? [] : [make("h4", {}, side), ...things.map((index) => {
      const row = layerButton({ side, index }, titleOf(face.layers[index]));
      row.style.paddingLeft = `${14 * face.chains[index].filter((outer) => things.includes(outer)).length - 8}px`;
      return row;
    })];
  }));
  part("layers").hidden = !faces.front;
}

/** @param {Choice | null} choice */
export function choose(choice) {
  chosen = layerOf(choice) ? choice : null;
  listParts();
  pointAt(null);
  dispatchEvent(new Event("layers"));
}

/**
 * Where a layer is now. A choice is a place in the list, which another layer takes once a save adds or removes one.
 * @param {Choice | null} choice
 * @param {typeof faces} before
 */
function foundAgain(choice, before) {
  const [old, face] = choice ? [before[choice.side], faces[choice.side]] : [];
  if (!choice || !old || !face) return null;
  const unit = old.units[choice.index];
  const { name } = old.layers[unit];
  /** @param {Face} among */
  const namesakes = (among) => among.all.filter((index) => name && among.layers[index].name === name);
  const same = namesakes(face)[namesakes(old).indexOf(unit)] ?? (face.layers.length === old.layers.length ? unit : undefined);
  const index = same === undefined ? undefined : same + choice.index - unit;
  return face.layers[index ?? -1]?.kind === old.layers[choice.index].kind ? choiceOf(choice.side, index) : null;
}

/** @param {import("./state.js").Card} shown */
async function load(shown) {
  const signal = nextSignal();
  const sides = shown.isPage || edition.broken ? [] : SIDES.filter((side) => shown[side]);
  /** @type {(side: Side) => Promise<[Side, Face]>} */
  const ask = async (side) => [side, new Face(await postForJson("/layers", { card: shown.id, side }, signal))];
  // The page says elsewhere that the server is gone, or the card.
  const answers = await Promise.all(sides.map(ask)).catch(() => []);
  if (signal.aborted) return;
  const before = faces;
  [faces, card] = [Object.fromEntries(answers), shown];
  for (const [side, { bleed }] of answers) {
    const { x, y, width, height } = input("guides").checked ? bleed : { x: 0, y: 0, ...shown.cut };
    overlayOf(side).setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  }
  choose(foundAgain(chosen, before));
}

/** @param {import("./state.js").Card | null} shown */
export function showLayers(shown) {
  const request = JSON.stringify([shown?.id, edition.version, input("guides").checked]);
  if (shown?.id !== card?.id) {
    [faces, card] = [{}, shown];
    choose(null);
  }
  if (shown && request !== requested) loading = load(shown);
  else dispatchEvent(new Event("layers"));
  requested = request;
}

/** Once all earlier changes show, so that steps add up. */
async function settled() {
  for (let awaited; awaited !== loading;) await (awaited = loading);
}

/**
 * @param {() => Fields | null} fieldsFor
 * @param {() => unknown} [ifDone]
 */
export function editFace(fieldsFor, ifDone = undefined) {
  return edit(() => settled().then(fieldsFor), async (answer) => {
    if (card) loading = load(card);
    await settled();
    if (answer) ifDone?.();
  });
}

/**
 * @param {string} action
 * @param {Choice} choice
 * @param {(layer: Layer) => Fields} fieldsFor
 * @param {{seen?: typeof faces, ifDone?: () => unknown}} more With `seen`, it is about the layer as it was then. If its
 *   file has changed since, the server refuses.
 */
export function editLayer(action, choice, fieldsFor, { seen, ifDone } = {}) {
  const [before, id] = [seen ?? faces, card?.id ?? ""];
  return editFace(() => {
    const now = !seen && card?.id === id ? foundAgain(choice, before) : null;
    const layer = layerOf(now) ?? before[choice.side]?.layers[choice.index];
    return layer ? { action, card: id, side: choice.side, layer: (now ?? choice).index, line: layer.line, stamp: layer.stamp, ...fieldsFor(layer) } : null;
  }, ifDone);
}

/** @param {Record<string, string | number | boolean>} values */
export const setting = (values) => ({ set: Object.entries(values).map(([name, value]) => `${name}=${value}`) });

for (const side of SIDES) {
  overlayOf(side).addEventListener("pointermove", (event) => event.buttons || pointAt(choiceOf(side, faces[side]?.thingAt(pointerOn(side, event)))));
  overlayOf(side).addEventListener("pointerleave", () => pointAt(null));
}
