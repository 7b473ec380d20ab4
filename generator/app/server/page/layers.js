// The layers of the open card: which is under the pointer, which is chosen, and where each was written.

import { element, holding, input, part, svgElement, typed } from "./dom.js";
import { areaOf, cornersOf, holds } from "./geometry.js";
import { latestOnly, post } from "./server.js";
import { edition } from "./state.js";

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {"front" | "back"} Side
 * @typedef {{name: string, value: number | string | null, written: string, obstacle: string}} Property
 * @typedef {object} Facts
 * @property {string} kind
 * @property {string} content
 * @property {string} file
 * @property {number} line
 * @property {string} stamp
 * @property {number} depth
 * @property {Property[]} properties
 * @typedef {import("./geometry.js").Placed & Facts} Layer
 * @typedef {{layers: Layer[], omitted: number, bleed: Box, safe: Box}} Face
 * @typedef {{side: Side, index: number}} Choice
 */

/** @type {Side[]} */
export const SIDES = ["front", "back"];
/** These draw nothing themselves. */
const HOLDERS = ["group", "use", "stack", "row", "column", "grid", "scatter"];
/** @type {Partial<Record<Side, Face>>} */
export let faces = {};
/** @type {import("./state.js").Card | null} */
export let card = null;
/** @type {Choice | null} */
export let chosen = null;
const nextSignal = latestOnly();

/** @param {Side} side */
export const overlayOf = (side) => typed(`${side}-overlay`, SVGSVGElement);
/** @param {Choice | null} choice */
export const layerOf = (choice) => choice && faces[choice.side]?.layers[choice.index];
/** @param {Layer} layer */
export const sourceOf = ({ file, line }) => `${file}:${line}`;

/**
 * @param {import("./geometry.js").Placed} layer
 * @param {string} kind
 */
export const outlineOf = (layer, kind) => svgElement("polygon", { class: kind, points: cornersOf(layer).map(({ x, y }) => `${x},${y}`).join(" ") });

/**
 * @param {Side} side
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointerOn(side, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(overlayOf(side).getScreenCTM()?.inverse());
}

/**
 * The smallest that draws there, since a frame or a texture often lies over everything. Of equals, the topmost.
 * @param {Side} side
 * @param {Point} point
 * @returns {Choice | null}
 */
export function layerAt(side, point) {
  let best = null;
  let least = Infinity;
  for (const [index, layer] of (faces[side]?.layers ?? []).entries()) {
    if (HOLDERS.includes(layer.kind) || areaOf(layer) > least + 0.001 || !holds(layer, point)) continue;
    least = areaOf(layer);
    best = { side, index };
  }
  return best;
}

/** @param {Choice | null} choice */
export function pointAt(choice) {
  const layer = layerOf(choice);
  for (const side of SIDES) holding(overlayOf(side).children[0], layer && side === choice?.side ? [outlineOf(layer, "pointed")] : []);
  const named = layer ?? layerOf(chosen);
  holding(part("pointed"), named ? [element("b", "", named.kind), ` ${sourceOf(named)}`] : [faces.front ? "Point at a layer to see where it is written" : ""]);
}

/** @param {Choice | null} choice */
export function choose(choice) {
  chosen = layerOf(choice) ? choice : null;
  for (const row of part("layer-list").querySelectorAll("button")) {
    row.setAttribute("aria-pressed", String(row.value === `${chosen?.side} ${chosen?.index}`));
  }
  pointAt(null);
  dispatchEvent(new Event("layers"));
}

function listLayers() {
  holding(part("layer-list"), SIDES.flatMap((side) => {
    const face = faces[side];
    if (!face) return [];
    const { layers, omitted } = face;
    const rows = layers.map((layer, index) => {
      const row = holding(element("button"), [element("b", "", layer.kind), ` ${layer.content}`]);
      row.value = `${side} ${index}`;
      row.title = sourceOf(layer);
      row.style.paddingLeft = `${10 * Math.min(layer.depth - layers[0].depth, 8) + 6}px`;
      row.addEventListener("click", () => choose({ side, index }));
      row.addEventListener("pointerenter", () => pointAt({ side, index }));
      row.addEventListener("pointerleave", () => pointAt(null));
      return row;
    });
    return rows.length ? [element("h4", "", side), ...rows, ...omitted ? [element("small", "", `and ${omitted} more`)] : []] : [];
  }));
  part("layers").hidden = !faces.front;
}

/** The request for the layers that are, or soon will be, on show. */
export let loading = Promise.resolve();

/** @param {import("./state.js").Card} shown */
async function load(shown) {
  const signal = nextSignal();
  const sides = shown.isRules || edition.broken ? [] : SIDES.filter((side) => shown[side]);
  if (shown.id !== card?.id) {
    faces = {};
    choose(null);
  }
  card = shown;
  /** @type {(side: Side) => Promise<[Side, Face]>} */
  const ask = async (side) => [side, await (await post("/layers", { card: shown.id, side }, signal)).json()];
  // The page says elsewhere that the server is gone, or the card.
  const answers = await Promise.all(sides.map(ask)).catch(() => []);
  if (signal.aborted) return;
  const before = faces;
  faces = Object.fromEntries(answers);
  for (const [side, { bleed }] of answers) {
    const { x, y, width, height } = input("guides").checked ? bleed : { x: 0, y: 0, ...shown.cut };
    overlayOf(side).setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  }
  listLayers();
  // A choice is a place in the list, which another layer takes once a save adds or removes one.
  choose(chosen && faces[chosen.side]?.layers.length === before[chosen.side]?.layers.length ? chosen : null);
}

/** @param {import("./state.js").Card} shown */
export function showLayers(shown) {
  loading = load(shown);
}

for (const side of SIDES) {
  overlayOf(side).addEventListener("pointermove", (event) => event.buttons || pointAt(layerAt(side, pointerOn(side, event))));
  overlayOf(side).addEventListener("pointerleave", () => pointAt(null));
}
