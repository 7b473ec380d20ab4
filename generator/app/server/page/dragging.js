// Choosing a layer on the card, and with `serve --edit`, moving and resizing it.

import { holding, part, svgElement } from "./dom.js";
import { mayEdit } from "./edits.js";
import { apply, cornersOf, dragged, holds, linesOf, pointOf, snapped } from "./geometry.js";
import { changeChosen } from "./inspector.js";
import { SIDES, card, choose, chosen, faces, layerAt, layerOf, outlineOf, overlayOf, pointAt, pointerOn } from "./layers.js";

/**
 * @typedef {import("./layers.js").Layer} Layer
 * @typedef {import("./layers.js").Side} Side
 * @typedef {import("./geometry.js").Placed} Placed
 * @typedef {import("./geometry.js").Point} Point
 */

/** In pixels. */
const HANDLE = matchMedia("(pointer: coarse)").matches ? 22 : 10;
const SNAP_REACH = 6;
const LEAST_DRAG = 3;
const MIDDLE = { x: 0, y: 0 };
const GRIPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
const BOX_KEYS = /** @type {const} */ (["x", "y", "width", "height"]);
let isDragging = false;

/** @param {Side} side */
const mmPerPixel = (side) => 1 / (overlayOf(side).getScreenCTM()?.a ?? 1);

/**
 * The sides of the box that differ, with their new values.
 * @param {Layer} layer
 * @param {Placed} after
 */
function changesTo(layer, after) {
  return Object.fromEntries(BOX_KEYS.map((key, index) => ({ key, value: Number(layer.properties[index].value), by: after.box[key] - layer.box[key] }))
    .filter(({ by }) => Math.abs(by) > 0.004).map(({ key, value, by }) => [key, (value + by).toFixed(3)]));
}

/**
 * Whether that drag leaves alone all that cannot be changed.
 * @type {(layer: Layer, grip: Point, drag: Point) => boolean}
 */
function allows(layer, grip, drag) {
  const changes = changesTo(layer, dragged(layer, grip, drag));
  return mayEdit && layer.properties.every(({ name, obstacle }) => !obstacle || !(name in changes));
}

/**
 * @param {Placed} [moved] Where it is being dragged to.
 * @param {SVGElement[]} guides
 */
function drawChosen(moved = undefined, guides = []) {
  const layer = layerOf(chosen);
  for (const side of SIDES) {
    const marks = [];
    const isHere = layer && side === chosen?.side;
    if (isHere) {
      const { box, matrix } = moved ?? layer;
      const size = HANDLE * mmPerPixel(side);
      marks.push(...guides, outlineOf(moved ?? layer, "chosen"));
      for (const grip of GRIPS.filter((each) => allows(layer, each, { x: 1, y: 0.7 }))) {
        const { x, y } = apply(matrix, pointOf(box, grip.x, grip.y));
        marks.push(svgElement("rect", { class: "handle", "data-grip": `${grip.x} ${grip.y}`, x: x - size / 2, y: y - size / 2, width: size, height: size }));
      }
    }
    holding(overlayOf(side).children[1], marks);
    overlayOf(side).classList.toggle("holding", Boolean(isHere && mayEdit));
  }
}

/**
 * The edges and middles of the card, its safe zone and bleed, and the layers that do not move with this one.
 * @param {import("./layers.js").Face} face
 * @param {number} index
 */
function targetsOn({ layers, safe, bleed }, index) {
  const end = layers.findIndex((other, place) => place > index && other.depth <= layers[index].depth);
  const others = [...layers.slice(0, index), ...end < 0 ? [] : layers.slice(end)].filter(({ matrix }) => Math.abs(matrix[0] * matrix[1]) < 1e-6);
  const boxes = [safe, bleed, { ...MIDDLE, width: card?.cut.width ?? 0, height: card?.cut.height ?? 0 }];
  const all = [...boxes.map((box) => [pointOf(box, -1, -1), pointOf(box, 1, 1)]), ...others.map(cornersOf)].map(linesOf);
  return { x: all.flatMap(({ x }) => x), y: all.flatMap(({ y }) => y) };
}

/**
 * @param {Side} side
 * @param {PointerEvent} down
 */
function startDrag(side, down) {
  const overlay = overlayOf(side);
  const start = pointerOn(side, down);
  const [x, y] = (down.target instanceof Element && down.target.getAttribute("data-grip") || "0 0").split(" ").map(Number);
  const grip = { x, y };
  const held = side === chosen?.side && layerOf(chosen);
  // A drag within the chosen layer moves that, also if it is a group. A click chooses what is under the pointer.
  if (!held || !(x || y || holds(held, start))) choose(layerAt(side, start));
  const [layer, face] = [layerOf(chosen), faces[side]];
  if (!layer || !face || !chosen) return;
  const targets = targetsOn(face, chosen.index);
  const own = linesOf(x || y ? [apply(layer.matrix, pointOf(layer.box, x, y))] : cornersOf(layer));
  /** @type {Placed | undefined} */
  let moved;
  /** @type {Placed | undefined} Where a layer that cannot be dragged was meant to go. The server says why not. */
  let refused;
  const listening = new AbortController();
  const { signal } = listening;
  overlay.setPointerCapture(down.pointerId);
  overlay.addEventListener("pointermove", (event) => {
    if (!mayEdit || (!moved && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < LEAST_DRAG)) return;
    isDragging = true;
    const now = pointerOn(side, event);
    const drag = { ...MIDDLE };
    const guides = [];
    refused = dragged(layer, grip, { x: now.x - start.x, y: now.y - start.y });
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const free = now[axis] - start[axis];
      const alone = dragged(layer, grip, { ...MIDDLE, [axis]: 1 });
      if (!allows(layer, grip, { ...MIDDLE, [axis]: 1 }) || !Object.keys(changesTo(layer, alone)).length) continue;
      const { drag: length, line } = event.altKey ? { drag: free, line: undefined } : snapped(free, own[axis], targets[axis], SNAP_REACH * mmPerPixel(side));
      drag[axis] = length;
      refused = undefined;
      const other = axis === "x" ? "y" : "x";
      if (line !== undefined) guides.push(svgElement("line", { class: "guide", [`${axis}1`]: line, [`${axis}2`]: line, [`${other}1`]: face.bleed[other], [`${other}2`]: pointOf(face.bleed, 1, 1)[other] }));
    }
    moved = dragged(layer, grip, drag);
    pointAt(null);
    drawChosen(moved, guides);
  }, { signal });
  /** @param {boolean} keeps */
  const finish = (keeps) => {
    listening.abort();
    isDragging = false;
    const changes = keeps && moved ? changesTo(layer, refused ?? moved) : {};
    if (Object.keys(changes).length) changeChosen(() => changes, layer);
    else choose(moved || x || y ? chosen : layerAt(side, start));
  };
  overlay.addEventListener("pointerup", () => finish(true), { signal });
  overlay.addEventListener("pointercancel", () => finish(false), { signal });
}

for (const side of SIDES) {
  overlayOf(side).addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    part("stage").focus({ preventScroll: true });
    startDrag(side, event);
  });
}
addEventListener("layers", () => isDragging || drawChosen());
addEventListener("zoom", () => drawChosen());
part("closeup").addEventListener("keydown", (event) => {
  const layer = layerOf(chosen);
  if (layer && event.key === "Escape") {
    event.preventDefault();
    choose(null);
  }
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!layer || !way || !mayEdit || event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  const [x, y] = way.map((sign) => sign * (event.shiftKey ? 1 : 0.1));
  changeChosen((now) => changesTo(now, dragged(now, MIDDLE, { x, y })));
});
